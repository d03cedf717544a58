#include "src/importers/frames/frame_log.h"
#include "src/importers/importer.h"
#include "src/importers/json/json_document.h"
#include "src/importers/json/json_text.h"
#include "src/importers/table/counter_log.h"

#include <fmt/core.h>

#include <array>
#include <utility>

// CapFrameX's own JSON: runs of PresentMon's columns as parallel lists, and sensors beside them.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

using Names = std::pair<std::string_view, std::string_view>;

constexpr std::array<Names, 18> factNames{{
    {"GPU", "GPU"},
    {"Processor", "CPU"},
    {"OS", "OS"},
    {"Motherboard", "Motherboard"},
    {"SystemRam", "Memory"},
    {"GPUDriverVersion", "Driver"},
    {"DriverPackage", "Driver"},
    {"BaseDriverVersion", "Driver"},
    {"ResolutionInfo", "Resolution"},
    {"GameName", "Game"},
    {"ProcessName", "Process"},
    {"CreationDate", "Date"},
    {"Comment", "Comment"},
    {"ApiInfo", "Graphics API"},
    {"PresentationMode", "Presentation"},
    {"ResizableBar", "Resizable BAR"},
    {"WinGameMode", "Game mode"},
    {"HAGS", "Hardware GPU scheduling"},
}};

/// The lists of SensorData, the older layout.
constexpr std::array<Sensor, 12> listedSensors{{
    {"CpuUsage", "cpu_pct"},
    {"GpuUsage", "gpu_pct"},
    {"CpuMaxThreadUsage", "busiest_thread_pct"},
    {"CpuTemp", "cpu_temp_c"},
    {"GpuTemp", "gpu_temp_c"},
    {"CpuPower", "cpu_power_w"},
    {"GpuPower", "gpu_power_w"},
    {"CpuMaxClock", "cpu_clock_mhz"},
    {"GpuClock", "gpu_clock_mhz"},
    {"RamUsage", "memory_gib"},
    {"VRamUsage", "gpu_memory_mib"},
    {"VRamUsageGB", "gpu_memory_gib"},
}};

/// The entries of SensorData2, by name and type. Sizes are counted in 1024s.
constexpr std::array<Sensor, 21> typedSensors{{
    {"CPU Total/Load", "cpu_pct"},
    {"GPU Core/Load", "gpu_pct"},
    {"CPU Max/Load", "busiest_thread_pct"},
    {"CPU Package/Temperature", "cpu_temp_c"},
    {"CPU (Tctl/Tdie)/Temperature", "cpu_temp_c"},
    {"GPU Core/Temperature", "gpu_temp_c"},
    {"CPU Package/Power", "cpu_power_w"},
    {"GPU Power/Power", "gpu_power_w"},
    {"GPU Total/Power", "gpu_power_w"},
    {"GPU TBP/Power", "gpu_power_w"},
    {"GPU TDP/Power", "gpu_power_w"},
    {"CPU Max Clock/Clock", "cpu_clock_mhz"},
    {"CPU Max/Clock", "cpu_clock_mhz"},
    {"GPU Core/Clock", "gpu_clock_mhz"},
    {"GPU Memory/Clock", "gpu_memory_clock_mhz"},
    {"Used Memory Game/Data", "memory_gib"},
    {"RAM Game Used/Data", "memory_gib"},
    {"Used Memory/Data", "system_memory_gib"},
    {"RAM Used/Data", "system_memory_gib"},
    {"GPU Memory Dedicated/Data", "gpu_memory_gib"},
    {"GPU Memory Dedicated/SmallData", "gpu_memory_mib"},
}};

constexpr std::array<Names, 10> unitsOfTypes{{{"Load", "%"},
                                              {"Control", "%"},
                                              {"Temperature", "°C"},
                                              {"Power", "W"},
                                              {"Clock", "MHz"},
                                              {"Voltage", "V"},
                                              {"Current", "A"},
                                              {"Fan", "RPM"},
                                              {"Data", "GiB"},
                                              {"SmallData", "MiB"}}};

/// Negative if the list has none.
Nanos firstTimeOf(JsonValue seconds) {
    const std::vector<JsonValue> list = seconds.elements();
    return list.empty() ? -1ns : list.front().time(1s).value_or(-1ns);
}

/// One run's sensor readings, on a clock that starts with the run.
class SensorClock {
public:
    /// When runs are saved together, their sensor times run on from each other, and drift from
    /// the frames' times. The first step, where it is given, leads back to the run's start.
    SensorClock(JsonValue times, JsonValue steps, Nanos firstPresent) : m_times(times.elements()) {
        const Nanos first = firstTimeOf(times);
        const Nanos step = firstTimeOf(steps);
        m_start = step >= 0s && step <= first ? first - step : firstPresent;
    }

    /// Empty for a sensor that gave only zeros, which is how one that cannot be read is saved.
    Series readings(JsonValue list) const {
        const std::vector<JsonValue> values = list.elements();
        Series series;
        for (std::size_t i = 0; i < std::min(values.size(), m_times.size()); ++i) {
            const auto time = m_times[i].time(1s);
            if (const auto value = values[i].number(); value && time) {
                series.times.push_back(*time - m_start);
                series.values.push_back(*value);
            }
        }
        const bool absent = std::ranges::all_of(series.values, [](double v) { return v == 0; });
        return absent ? Series{} : series;
    }

private:
    std::vector<JsonValue> m_times;
    Nanos m_start{};
};

void addTypedSensors(JsonValue sensors, Nanos firstPresent, Capture& capture) {
    const SensorClock clock(sensors["MeasureTime"]["Values"],
                            sensors["BetweenMeasureTime"]["Values"], firstPresent);
    sensors.forEachMember([&](std::string_view id, JsonValue sensor) {
        const std::string_view type = sensor["Type"].text();
        if (id == "MeasureTime" || id == "BetweenMeasureTime") {
            return;
        }
        const auto isFree = [&](std::string_view name) {
            return std::ranges::count(capture.counters, name, &Counter::name) == 0;
        };
        const std::string key = fmt::format("{}/{}", sensor["Name"].text(), type);
        const auto known = std::ranges::find(typedSensors, key, &Sensor::key);
        std::string name = known != typedSensors.end() && isFree(known->counterName)
                               ? std::string(known->counterName)
                               : fmt::format("{} ({})", sensor["Name"].text(), type);
        if (!isFree(name)) {
            name.append(" ").append(id);
        }
        const auto unit = std::ranges::find(unitsOfTypes, type, &Names::first);
        addCounter(capture.counters, std::move(name),
                   std::string(unit == unitsOfTypes.end() ? "" : unit->second),
                   clock.readings(sensor["Values"]), capture.streams.front().span());
    });
}

void addListedSensors(JsonValue sensors, Nanos firstPresent, Capture& capture) {
    const SensorClock clock(sensors["MeasureTime"], sensors["BetweenMeasureTimes"], firstPresent);
    for (const auto& [key, name] : listedSensors) {
        addCounter(capture.counters, std::string(name), unitOf(name), clock.readings(sensors[key]),
                   capture.streams.front().span());
    }
}

/// Files made from PresentMon 2, which has no Dropped column, show it by a missing display time.
std::vector<bool> droppedFrames(JsonValue data) {
    std::vector<bool> flagged;
    data["Dropped"].forEachElement(
        [&](JsonValue flag) { flagged.push_back(flag.boolean().value_or(flag.number() == 1.0)); });
    std::vector<bool> unshown;
    data["MsUntilDisplayed"].forEachElement(
        [&](JsonValue time) { unshown.push_back(time.number().value_or(0) == 0); });
    const bool flagsAny = std::ranges::count(flagged, true) > 0;
    return !flagsAny && std::ranges::count(unshown, false) > 0 ? unshown : flagged;
}

FrameLog framesOf(JsonValue data, Faults& faults) {
    const std::vector<JsonValue> intervals = data["MsBetweenPresents"].elements();
    const std::vector<JsonValue> times = data["TimeInSeconds"].elements();
    const std::vector<bool> dropped = droppedFrames(data);
    FrameLog log;
    bool afterUntimed = false;
    for (std::size_t i = 0; i < intervals.size(); ++i) {
        const auto frameTime = intervals[i].time(1ms);
        if (!intervals[i].exists() || intervals[i].text() == "NaN") {
            faults.count(rowWithoutFrameTime, 0);
            afterUntimed = true;
            continue;
        }
        if (!frameTime || *frameTime < 0ns || *frameTime > longestGap) {
            faults.refuse(fmt::format("Value {} of MsBetweenPresents is not a frame time.", i + 1),
                          "Use the file as CapFrameX wrote it.");
        }
        const auto clock = times.size() == intervals.size() ? times[i].time(1s) : std::nullopt;
        log.push_back({*frameTime,
                       clock.value_or(LoggedFrame::noClock),
                       {.followsUntimedRow = std::exchange(afterUntimed, false)}});
        if (dropped.size() == intervals.size()) {
            log.back().details.dropped = dropped[i];
        }
    }
    return log;
}

Reading describedBy(JsonValue info) {
    Reading reading;
    reading.addFact("Written by", fmt::format("CapFrameX {}", info["AppVersion"].text()));
    reading.addFact("Frame time", "MsBetweenPresents");
    for (const auto& [key, name] : factNames) {
        reading.addFact(name, info[key].text());
    }
    // The process, as in the CSV files of the same game.
    reading.app = reading.fact(reading.fact("Process").empty() ? "Game" : "Process");
    reading.device = reading.fact("GPU");
    return reading;
}

std::vector<Reading> readRuns(Faults& faults, const Task& task) {
    const JsonDocument document(faults, task);
    std::vector<Reading> readings;
    std::size_t number = 0;
    for (const JsonValue run : document.root()["Runs"].elements()) {
        task.checkpoint();
        ++number;
        Faults runFaults(faults.file());
        FrameLog log = framesOf(run["CaptureData"], runFaults);
        if (log.empty()) {
            faults.warn(fmt::format("Left out the file's run {}, which has no frames.", number));
            continue;
        }
        const Nanos firstPresent = log.front().hasClock() ? log.front().clock : 0ns;
        Reading& reading = readings.emplace_back(describedBy(document.root()["Info"]));
        Capture& capture = reading.capture;
        capture.streams.push_back(layEndToEnd(reading.app.empty() ? "Frames" : reading.app,
                                              std::move(log), ClockReadAt::FrameEnd, runFaults));
        moveToSessionTime(capture, runFaults);
        capture.clockOrigin.reset();
        addTypedSensors(run["SensorData2"], firstPresent, capture);
        addListedSensors(run["SensorData"], firstPresent, capture);
        reading.warnings = runFaults.warnings();
    }
    if (readings.empty()) {
        faults.refuse("The file has no CapFrameX run with frames.",
                      "Record again for longer, while the game is drawing.");
    }
    readings.front().failedRuns = static_cast<int>(number - readings.size());
    return readings;
}

bool recognises(const Sample& sample) {
    return hasJsonKey(sample, "Runs") &&
           (hasJsonKey(sample, "CaptureData") ||
            (hasJsonKey(sample, "Hash") && hasJsonKey(sample, "Info")));
}

} // namespace

Importer capFrameXImporter() {
    return {
        .info = {"capframex", "CapFrameX JSON"}, .recognises = recognises, .readRuns = readRuns};
}

} // namespace framelens::importers
