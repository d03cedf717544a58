#include "framelens/core/text.h"
#include "src/importers/frames/frame_log.h"
#include "src/importers/importer.h"
#include "src/importers/table/counter_log.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <array>
#include <utility>

// MangoHud logs. No version says which units it uses, or whether a row is a frame or a sample,
// so the numbers themselves must tell.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault unusableRow{"Left out", "row", "with no usable rate or time"};
constexpr LineFault frameBeforeLog{"Left out", "frame", "that began long before the log"};

constexpr std::array<Sensor, 13> sensors{{
    {"cpuload", "cpu_pct"},
    {"gpuload", "gpu_pct"},
    {"cputemp", "cpu_temp_c"},
    {"gputemp", "gpu_temp_c"},
    {"cpupower", "cpu_power_w"},
    {"gpupower", "gpu_power_w"},
    {"cpumhz", "cpu_clock_mhz"},
    {"gpucoreclock", "gpu_clock_mhz"},
    {"gpumemclock", "gpu_memory_clock_mhz"},
    {"gpuvramused", "gpu_memory_gib"},
    {"ramused", "system_memory_gib"},
    {"swapused", "swap_gib"},
    {"processrss", "memory_gib"},
}};

bool isSystemHeader(const Header& header) {
    return header.has("os") && header.has("cpu") && header.has("gpu") && header.has("kernel");
}

bool isColumnHeader(const Header& header) {
    return header.has("fps") && header.has("elapsed") && header.find({"frametime", "cpuload"});
}

/// Reads the line of values below the system header.
void addSystemFacts(LineReader& lines, const Header& header, Reading& reading) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> names{
        {{"gpu", "GPU"},
         {"cpu", "CPU"},
         {"os", "OS"},
         {"kernel", "Kernel"},
         {"driver", "Driver"},
         {"cpuscheduler", "CPU scheduler"}}};
    Cells values;
    while (const auto line = lines.next()) {
        values.split(*line, header.separator());
        if (values.filledSize() > 0) {
            break;
        }
    }
    // The values are not quoted, so a comma in one leaves no telling which is which.
    if (values.filledSize() > header.namedSize()) {
        return;
    }
    for (const auto& [key, name] : names) {
        if (const auto column = header.find({key})) {
            reading.addFact(name, values[*column]);
        }
    }
}

/// Logs of mid-2020 name no columns. Their first three and their last are always the same.
Header unnamedColumns(LineReader& lines, char separator) {
    Cells row;
    for (const std::string_view line : firstLines(lines.ahead(), 5)) {
        row.split(line, separator);
        if (row.filledSize() > 0) {
            break;
        }
    }
    if (row.filledSize() >= 4 && parseNumber(row[0], '.')) {
        std::vector<std::string> names{"fps", "cpu_load", "gpu_load"};
        names.resize(row.filledSize() - 1);
        names.emplace_back("elapsed");
        return {std::move(names), separator};
    }
    lines.faults().refuse("The MangoHud log has no rows with fps and elapsed columns.",
                          "Record again for longer, while the game is drawing.");
}

Header readHeaders(LineReader& lines, Reading& reading) {
    constexpr std::string_view wanted = "MangoHud's fps and elapsed columns";
    const bool namesColumns = findHeader(lines.ahead(), isColumnHeader).has_value();
    if (findHeader(lines.ahead(), isSystemHeader)) {
        const Header system = readHeader(lines, isSystemHeader, wanted);
        addSystemFacts(lines, system, reading);
        if (!namesColumns) {
            return unnamedColumns(lines, system.separator());
        }
    }
    return readHeader(lines, isColumnHeader, wanted);
}

/// The rows, with frame times taken as milliseconds and `elapsed` as nanoseconds until
/// correctUnits() has seen them.
struct Rows {
    FrameLog frames;
    std::vector<double> rates;
    bool hasFrameTimes = false;

    /// The clock's step to each row after the first.
    std::vector<Nanos> steps() const {
        std::vector<Nanos> steps;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            steps.push_back(frames[i].clock - frames[i - 1].clock);
        }
        return steps;
    }
};

Rows readRows(TableReader& table, CounterLog& counters, Faults& faults) {
    const Header& header = table.header();
    const Column fps = header.find({"fps"}).value();
    const Column elapsed = header.find({"elapsed"}).value();
    const auto frameTime = header.find({"frametime"});
    Rows rows{.hasFrameTimes = frameTime.has_value()};
    bool afterUntimed = false;
    while (table.next()) {
        // MangoHud writes inf before it has timed a frame.
        const double rate = table.number(fps).value_or(-1);
        const bool hasRate = rate >= 0 && rate < 1e6;
        const auto clock = hasRate ? table.timestamp({elapsed, inNanos}) : std::nullopt;
        const auto time = clock && frameTime ? table.duration({*frameTime, inMillis}) : 0ns;
        if (!clock || !time) {
            faults.count(unusableRow, table.line());
            afterUntimed = true;
            continue;
        }
        // Some versions time their first frame from the start of the system's clock.
        if (rows.frames.empty() && rate > 0 && 1 / rate > toSeconds(*clock) + 60) {
            faults.count(frameBeforeLog, table.line());
            continue;
        }
        if (frameTime && table.isSummary(*frameTime, *time)) {
            continue;
        }
        rows.frames.push_back(
            {*time,
             *clock,
             {.line = table.line(), .followsUntimedRow = std::exchange(afterUntimed, false)}});
        rows.rates.push_back(rate);
        counters.addRow(table);
    }
    return rows;
}

void correctUnits(Rows& rows) {
    std::vector<double> products;
    products.reserve(rows.frames.size());
    for (std::size_t i = 0; i < rows.frames.size(); ++i) {
        products.push_back(rows.rates[i] * toSeconds(rows.frames[i].frameTime));
    }
    // Rate times frame time is 1, or 1000 in the versions that wrote microseconds.
    const bool frameTimesInMicros = medianOf(std::move(products)) > 30;
    // No log has a row every 20 microseconds, and the oldest have none 5 seconds apart.
    const Nanos step = medianOf(rows.steps());
    const bool clockInMicros = step < (rows.hasFrameTimes ? 20us : 5000us);
    for (LoggedFrame& frame : rows.frames) {
        frame.frameTime /= frameTimesInMicros ? 1000 : 1;
        if (clockInMicros) {
            frame.clock = std::clamp<Nanos>(frame.clock, -1000h, 1000h) * 1000;
        }
    }
}

/// Frames add up to the time that passed. Samples seldom do, and when they happen to, they
/// still come at their own even pace instead of following the frame times.
bool logsEveryFrame(const Rows& rows) {
    const std::vector<Nanos> steps = rows.steps();
    const double usualStep = toSeconds(medianOf(steps));
    double passed = 0;
    double framed = 0;
    double offFrames = 0;
    double offPace = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const double step = toSeconds(steps[i]);
        const double frameTime = toSeconds(rows.frames[i + 1].frameTime);
        const bool isHole = step - frameTime > 1 && step > 5 * usualStep;
        if (step >= 0 && !isHole) {
            passed += step;
            framed += frameTime;
            offFrames += std::abs(step - frameTime);
            offPace += std::abs(step - usualStep);
        }
    }
    const bool keepsOwnPace = offFrames > 4 * offPace && offFrames > 0.02 * passed;
    return rows.hasFrameTimes && std::abs(framed - passed) <= 0.1 * passed && !keepsOwnPace;
}

Stream sampledStream(const Rows& rows, Nanos interval, const Faults& faults) {
    StreamBuilder builder("Samples", faults);
    builder.skipTo(rows.frames.front().clock - std::min<Nanos>(interval, longestGap), 0);
    for (std::size_t i = 0; i < rows.frames.size(); ++i) {
        const LoggedFrame& row = rows.frames[i];
        if (row.clock < builder.now()) {
            faults.refuse(row.details.line, "The elapsed time goes back on this line.",
                          "Keep one run in each file, with its rows in order.");
        }
        builder.addReading(row.clock, rows.rates[i], row.details.line);
    }
    return builder.finish();
}

Reading read(Faults& faults, const Task& task) {
    Reading reading;
    LineReader lines(faults, task);
    TableReader table(lines, readHeaders(lines, reading));
    CounterLog counters = CounterLog::ofSensors(table.header(), sensors);
    Rows rows = readRows(table, counters, faults);
    if (rows.frames.size() < 2) {
        refuseForTooFewRows(faults);
    }
    correctUnits(rows);

    Stream stream;
    if (logsEveryFrame(rows)) {
        reading.addFact("Frame time", "frametime, measured in the app");
        stream = layEndToEnd("Frames", std::move(rows.frames), ClockReadAt::FrameEnd, faults);
    } else {
        const Nanos interval = medianOf(rows.steps());
        stream = sampledStream(rows, interval, faults);
        faults.warn(fmt::format("The log has a sample every {} ms, not every frame, so it cannot "
                                "give janks, frame times or lows. Set log_interval=0 for those.",
                                numberText(toMillis(interval))));
    }
    reading.capture.counters =
        counters.finish(stream.isSampled() ? stream.fpsReadings.times : stream.ends, faults);
    reading.capture.streams.push_back(std::move(stream));
    moveToSessionTime(reading.capture, faults);
    reading.device = reading.fact("GPU").empty() ? reading.fact("CPU") : reading.fact("GPU");
    return reading;
}

bool recognises(const Sample& sample) {
    const auto isEither = [](const Header& h) { return isSystemHeader(h) || isColumnHeader(h); };
    return findHeader(sample.text, isEither).has_value();
}

} // namespace

Importer mangoHudImporter() {
    return {{"mangohud", "MangoHud"}, recognises, read};
}

} // namespace framelens::importers
