#include "src/importers/formats/plain_csv.h"

#include "src/importers/frames/frame_log.h"
#include "src/importers/frames/unlikely_rate.h"
#include "src/importers/table/counter_log.h"

#include <fmt/core.h>

#include <utility>

// FrameLens's own format, which any script can write.
namespace framelens::importers {
namespace {

constexpr LineFault repeatedTimestamp{"Left out", "row", "with the timestamp of an earlier one"};
constexpr LineFault missingTimestamp{"Marked the time around", "row", "with no timestamp as lost"};

FrameDetails detailsOf(const TableReader& table, const PlainColumns& layout) {
    const auto drawTime = layout.draw ? table.duration(*layout.draw) : std::nullopt;
    return {.line = table.line(), .drawTime = drawTime.value_or(unknownDrawTime)};
}

bool isPlainHeader(const Header& header) {
    return header.findTime({"frametime", "timestamp"}).has_value();
}

void warnOfUnlikelyUnit(const Stream& stream, std::string_view column, Faults& faults) {
    if (const auto rate = unlikelyRateOf(stream)) {
        faults.warn(fmt::format(
            "The {} values give a median rate {} FPS, so their unit looks wrong. "
            "If it is, end the column's name or mapping in the right one: _s, _ms, _us or _ns.",
            column, *rate));
    }
}

Capture fromFrameTimes(TableReader& table, const PlainColumns& layout, Faults& faults) {
    CounterLog counters = CounterLog::ofOtherColumns(table.header(), layout.taken());
    FrameLog log;
    bool afterUntimed = false;
    while (table.next()) {
        const auto frameTime = table.duration(*layout.frameTime);
        if (!frameTime) {
            faults.count(rowWithoutFrameTime, table.line());
            afterUntimed = true;
            continue;
        }
        if (table.isSummary(layout.frameTime->column, *frameTime)) {
            continue;
        }
        const auto clock = layout.timestamp ? table.timestamp(*layout.timestamp) : std::nullopt;
        log.push_back({*frameTime, clock.value_or(LoggedFrame::noClock), detailsOf(table, layout)});
        log.back().details.followsUntimedRow = std::exchange(afterUntimed, false);
        counters.addRow(table);
    }
    Capture capture;
    capture.streams.push_back(layEndToEnd("Frames", std::move(log), ClockReadAt::FrameEnd, faults));
    capture.counters = counters.finish(capture.streams.front().ends, faults);
    warnOfUnlikelyUnit(capture.streams.front(), table.header().name(layout.frameTime->column),
                       faults);
    return capture;
}

Capture fromTimestamps(TableReader& table, const PlainColumns& layout, Faults& faults) {
    CounterLog counters = CounterLog::ofOtherColumns(table.header(), layout.taken());
    StreamBuilder builder("Frames", faults);
    std::vector<Nanos> rowTimes;
    bool afterMissing = false;
    while (table.next()) {
        const auto time = table.timestamp(*layout.timestamp);
        if (!time) {
            faults.count(missingTimestamp, table.line());
            afterMissing = true;
            continue;
        }
        if (!rowTimes.empty() && *time <= rowTimes.back()) {
            if (!std::ranges::binary_search(rowTimes, *time)) {
                table.refuseCell(layout.timestamp->column, "is earlier than the one before",
                                 "Sort the rows by time, and keep one run in each file.");
            }
            faults.count(repeatedTimestamp, table.line());
            continue;
        }
        if (std::exchange(afterMissing, false)) {
            builder.skipTo(*time, table.line());
        } else {
            builder.addTimestamp(*time, detailsOf(table, layout));
        }
        rowTimes.push_back(*time);
        counters.addRow(table);
    }
    Capture capture{.counters = counters.finish(rowTimes, faults)};
    capture.streams.push_back(builder.finish());
    return capture;
}

Reading read(Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    TableReader table(lines, readHeader(lines, isPlainHeader,
                                        "a frame_time_ms or timestamp_ns, _us, _ms or _s column"));
    return readPlainTable(table, faults);
}

bool recognises(const Sample& sample) {
    return findHeader(sample.text, isPlainHeader).has_value();
}

} // namespace

std::vector<Column> PlainColumns::taken() const {
    std::vector<Column> used;
    for (const auto& time : {frameTime, timestamp, draw}) {
        if (time) {
            used.push_back(time->column);
        }
    }
    used.insert(used.end(), ignored.begin(), ignored.end());
    return used;
}

Reading readPlainTable(TableReader& table, Faults& faults) {
    const Header& header = table.header();
    return readPlainTable(table,
                          {.frameTime = header.findTime({"frametime"}),
                           .timestamp = header.findTime({"timestamp"}),
                           .draw = header.findTime({"draw", "drawtime"})},
                          faults);
}

Reading readPlainTable(TableReader& table, const PlainColumns& layout, Faults& faults) {
    Reading reading{.capture = layout.frameTime ? fromFrameTimes(table, layout, faults)
                                                : fromTimestamps(table, layout, faults)};
    moveToSessionTime(reading.capture, faults);
    if (!layout.timestamp) {
        reading.capture.clockOrigin.reset();
    }
    const std::string& column = table.header().name(layout.taken().front());
    reading.addFact("Frame time", layout.frameTime ? column : "The steps of " + column);
    return reading;
}

Importer plainCsvImporter() {
    return {{"csv", "Plain CSV"}, recognises, read};
}

} // namespace framelens::importers
