#include "src/importers/formats/fraps.h"

#include "src/importers/frames/sample_log.h"
#include "src/importers/frames/unlikely_rate.h"
#include "src/importers/importer.h"
#include "src/importers/table/counter_log.h"
#include "src/importers/text/date_stamp.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <utility>

// FRAPS: frametimes.csv has a running clock for each frame, and fps.csv a rate for each second.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault unnumberedRow{"Left out", "row", "with no frame number or time"};
constexpr LineFault missingFrames{"Marked", "gap", "in the frame numbers as lost time"};

constexpr std::string_view needsRunningClock =
    "FRAPS logs a running clock: keep one run in each file, in order. If these are the frames' "
    "lengths, name the column frame_time_ms.";

bool isFramesHeader(const Header& header) {
    return header.has("frame") && header.has("timems");
}

bool isRatesHeader(const Header& header) {
    return header.namedSize() == 1 && header.key(0) == "fps";
}

/// People add columns worked out from the clock, and those are no counters.
std::vector<Column> timingColumns(const Header& header) {
    std::vector<Column> columns;
    for (Column column = 0; column < header.size(); ++column) {
        for (const std::string_view start : {"frame", "time", "delta", "diff", "fps"}) {
            if (header.key(column).starts_with(start)) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

/// Frame numbers are whole, so the mark in 1,234 groups thousands.
std::optional<double> frameNumber(const TableReader& table, Column column) {
    std::string digits(table.text(column));
    return isAmbiguous(digits) ? parseNumber(digits.erase(digits.size() - 4, 1), '.')
                               : table.number(column);
}

void checkClock(const Stream& stream, Faults& faults) {
    if (2 * std::ranges::count(stream.frameTimes, 0ns) > std::ssize(stream.frameTimes)) {
        faults.refuse("Time (ms) stays the same from most rows to the next, so it is not a running "
                      "clock.",
                      std::string(needsRunningClock));
    }
    if (const auto rate = unlikelyRateOf(stream)) {
        faults.warn(fmt::format(
            "The Time (ms) values give a median rate {} FPS, so their unit looks wrong. FRAPS "
            "writes milliseconds such as 16.667; a spreadsheet may have dropped the decimal point.",
            *rate));
    }
}

Capture fromFrames(TableReader& table, Faults& faults) {
    const Column numberColumn = table.header().find({"frame"}).value();
    const TimeColumn clock{table.header().find({"timems"}).value(), inMillis};
    CounterLog counters = CounterLog::ofOtherColumns(table.header(), timingColumns(table.header()));
    StreamBuilder builder("Frames", faults);
    std::vector<Nanos> rowTimes;
    double lastNumber = 0;
    while (table.next()) {
        const auto number = frameNumber(table, numberColumn);
        const auto time = number ? table.timestamp(clock) : std::nullopt;
        if (!number || !time) {
            faults.count(unnumberedRow, table.line());
            continue;
        }
        if (!rowTimes.empty() && *time < rowTimes.back()) {
            table.refuseCell(clock.column, "is earlier than the one before",
                             std::string(needsRunningClock));
        }
        if (!rowTimes.empty() && *number > lastNumber + 1) {
            faults.count(missingFrames, table.line());
            builder.skipTo(*time, table.line());
        } else if (rowTimes.empty() || *number != lastNumber || *time != rowTimes.back()) {
            builder.addTimestamp(*time, {.line = table.line()});
        }
        lastNumber = *number;
        rowTimes.push_back(*time);
        counters.addRow(table);
    }
    Capture capture{.counters = counters.finish(rowTimes, faults)};
    capture.streams.push_back(builder.finish());
    checkClock(capture.streams.front(), faults);
    return capture;
}

Capture fromRates(TableReader& table, Faults& faults) {
    std::vector<RateSample> samples;
    for (Nanos start{}; table.next(); start += 1s) {
        const auto fps = plausibleRate(table.number(0));
        if (!fps && !isMissing(table.text(0))) {
            table.refuseCell(0, "is not a frame rate", "Correct or delete this line.");
        }
        samples.push_back({{start, start + 1s}, fps, table.line()});
    }
    std::optional<Stream> stream = sampledStream(samples, faults);
    if (!stream) {
        refuseForTooFewRows(faults);
    }
    faults.warn("The rows were read as one frame rate a second, so they cannot give janks, frame "
                "times or lows. Tick Frametimes in FRAPS for those.");
    return {.streams = {std::move(*stream)}};
}

/// Files are named like "game 2026-01-31 09-30-00-25 frametimes.csv".
std::string gameOf(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    for (std::size_t at = name.find(" 20"); at != name.npos; at = name.find(" 20", at + 1)) {
        if (findDateStamp(name.substr(at, std::string_view(" 2026-01-31 09-30-00").size()))) {
            return toUtf8(name.substr(0, at));
        }
    }
    return "";
}

Reading read(Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    const bool hasFrames = findHeader(lines.ahead(), isFramesHeader).has_value();
    TableReader table(lines, readHeader(lines, hasFrames ? isFramesHeader : isRatesHeader,
                                        "FRAPS's Frame and Time (ms) columns, or FPS alone"));
    Reading reading{.capture = hasFrames ? fromFrames(table, faults) : fromRates(table, faults)};
    moveToSessionTime(reading.capture, faults);
    reading.capture.clockOrigin.reset();
    if (hasFrames) {
        reading.addFact("Frame time", "The steps of Time (ms), measured in the app");
    }
    reading.app = gameOf(faults.file());
    return reading;
}

bool recognises(const Sample& sample) {
    if (findHeader(sample.text, isFramesHeader)) {
        return true;
    }
    // "FPS" could be the title of any table.
    const auto rates = findHeader(sample.text, isRatesHeader);
    if (!rates) {
        return false;
    }
    const auto lines = firstLines(sample.text, rates->linesAbove + 10);
    Cells row;
    int lead = 0;
    for (const std::string_view line : std::span(lines).subspan(rates->linesAbove + 1)) {
        row.split(line, rates->header.separator());
        if (row.filledSize() > 0) {
            const bool isRate =
                row.filledSize() == 1 && (parseNumber(row[0], '.') || isAmbiguous(row[0]));
            lead += isRate ? 1 : -1;
        }
    }
    return lead >= 0;
}

} // namespace

std::optional<Problem> whyRepeatsFrapsRun(const std::filesystem::path& file) {
    constexpr std::string_view rates = "fps.csv";
    const std::string name = file.filename().string();
    if (!name.ends_with(rates)) {
        return std::nullopt;
    }
    const std::string frames = name.substr(0, name.size() - rates.size()) + "frametimes.csv";
    if (std::error_code ignored; !std::filesystem::exists(file.parent_path() / frames, ignored)) {
        return std::nullopt;
    }
    return Problem{.file = file,
                   .cause = "It is the same run as " + toUtf8(frames) + ", in less detail.",
                   .remedy = "Import it by itself to see it all the same."};
}

Importer frapsImporter() {
    return {{"fraps", "FRAPS"}, recognises, read};
}

} // namespace framelens::importers
