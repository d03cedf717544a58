#include "framelens/core/text.h"
#include "src/importers/formats/plain_csv.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/mapping/loose_table.h"
#include "src/importers/table/counter_log.h"
#include "src/importers/text/encoding.h"

#include <algorithm>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault unusableSample{"Left out", "row", "with no usable rate or time"};

LooseTable requireTable(const ColumnMapping& mapping, LineReader& lines) {
    std::optional<LooseTable> table = LooseTable::in(lines.ahead());
    if (!table) {
        lines.faults().refuse("The file has no table of numbers under a line of column names.",
                              "Add a first line that names the columns, or leave out --map.");
    }
    if (const std::optional<std::string> missing = table->missingFor(mapping)) {
        std::string names;
        for (const std::string& name : table->names) {
            addToList(names, quotedExcerpt(name));
        }
        lines.faults().refuse(table->linesAbove + 1,
                              "The table has no column " + quotedExcerpt(*missing) + ".",
                              "Choose from " + names + ".");
    }
    return std::move(*table);
}

PlainColumns columnsOf(const ColumnMapping& mapping, const LooseTable& table) {
    const auto timeColumn = [&](const MappedTime& time) -> std::optional<TimeColumn> {
        const std::optional<Column> column = table.find(time.column);
        const auto* unit = std::ranges::find(timeUnits, time.unit, &TimeUnit::symbol);
        return column && unit != timeUnits.end() ? std::optional(TimeColumn{*column, *unit})
                                                 : std::nullopt;
    };
    PlainColumns columns{timeColumn(mapping.frameTime), timeColumn(mapping.timestamp),
                         timeColumn(mapping.draw)};
    for (Column column = 0; mapping.counters && column < table.names.size(); ++column) {
        const std::string name = asciiLower(table.names[column]);
        if (std::ranges::count(*mapping.counters, name, asciiLower) == 0) {
            columns.ignored.push_back(column);
        }
    }
    return columns;
}

struct FpsSample {
    Nanos time{};
    double fps = 0;
    LineNumber line = 0;
};

/// Each sample is of the interval that ends at its time.
Stream sampledStream(const std::vector<FpsSample>& samples, Faults& faults) {
    if (samples.size() < 2) {
        refuseForTooFewRows(faults);
    }
    std::vector<Nanos> steps(samples.size() - 1);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i] = samples[i + 1].time - samples[i].time;
    }
    const Nanos interval = std::clamp<Nanos>(medianOf(std::move(steps)), 1ns, longestGap);
    StreamBuilder builder("Samples", faults);
    builder.skipTo(samples.front().time - interval, 0);
    for (const FpsSample& sample : samples) {
        builder.addReading(sample.time, sample.fps, sample.line);
    }
    faults.warn("The table has a sample every " + numberText(toMillis(interval)) +
                " ms, not every frame, so it cannot give janks, frame times or lows.");
    return builder.finish();
}

Reading readSamples(TableReader& table, Column fps, PlainColumns columns, Faults& faults) {
    constexpr double impossibleFps = 1e6;
    columns.ignored.push_back(fps);
    CounterLog counters = CounterLog::ofOtherColumns(table.header(), columns.taken());
    std::vector<FpsSample> samples;
    for (Nanos rowEnd = 1s; table.next(); rowEnd += 1s) {
        const double rate = table.number(fps).value_or(-1);
        const auto time = columns.timestamp ? table.timestamp(*columns.timestamp) : rowEnd;
        if (!time || rate < 0 || rate >= impossibleFps) {
            faults.count(unusableSample, table.line());
            continue;
        }
        if (!samples.empty() && *time < samples.back().time) {
            faults.refuse(table.line(), "The time goes back on this line.",
                          "Sort the rows by time, and keep one run in each file.");
        }
        samples.push_back({*time, rate, table.line()});
        counters.addRow(table);
    }
    Stream stream = sampledStream(samples, faults);
    Reading reading;
    reading.capture.counters = counters.finish(stream.fpsReadings.times, faults);
    reading.capture.streams.push_back(std::move(stream));
    moveToSessionTime(reading.capture, faults);
    if (!columns.timestamp) {
        reading.capture.clockOrigin.reset();
        faults.warn("No column gives the time, so the rows were taken to be a second apart.");
    }
    return reading;
}

} // namespace

Reading readMappedTable(const ColumnMapping& mapping, Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    const LooseTable found = requireTable(mapping, lines);
    for (std::size_t i = 0; i <= found.linesAbove; ++i) {
        lines.next();
    }
    TableReader table(lines, Header(found.names, found.separator));
    const PlainColumns columns = columnsOf(mapping, found);
    const std::optional<Column> fps = found.find(mapping.fps);
    Reading reading =
        fps ? readSamples(table, *fps, columns, faults) : readPlainTable(table, columns, faults);
    reading.facts.push_back({std::string(mappingFact), mappingText(mapping)});
    return reading;
}

} // namespace framelens::importers
