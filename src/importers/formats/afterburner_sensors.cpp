#include "src/importers/formats/afterburner_sensors.h"

#include "src/importers/table/counter_log.h"
#include "src/importers/text/numbers.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace framelens::importers {
namespace {

/// With one GPU, most of its columns do not say "GPU".
constexpr std::array<Sensor, 17> knownSensors{{
    {"gpuusage", "gpu_pct"},
    {"gputemperature", "gpu_temp_c"},
    {"gpupower", "gpu_power_w"},
    {"power", "gpu_power_w"},
    {"gpucoreclock", "gpu_clock_mhz"},
    {"coreclock", "gpu_clock_mhz"},
    {"gpumemoryclock", "gpu_memory_clock_mhz"},
    {"memoryclock", "gpu_memory_clock_mhz"},
    {"gpumemoryusage", "gpu_memory_mb"},
    {"memoryusage", "gpu_memory_mb"},
    {"cpuusage", "cpu_pct"},
    {"cputemperature", "cpu_temp_c"},
    {"cpupower", "cpu_power_w"},
    {"cpuclock", "cpu_clock_mhz"},
    {"ramusage", "system_memory_mb"},
    {"ramusageprocess", "memory_mb"},
    {"frametime", "reported_frame_time_ms"},
}};

/// The digit in a key such as gpu2usage; 0 if it has none.
char gpuDigit(std::string_view key) {
    return key.size() > 3 && key.starts_with("gpu") && isDigit(key[3]) ? key[3] : '\0';
}

/// Failing any usage column, the first GPU that has a column.
char busiestGpu(const std::vector<Counter>& sensors) {
    char busiest = '\0';
    double most = -1;
    for (const Counter& sensor : sensors) {
        const std::string key = nameKey(sensor.name);
        if (const char digit = gpuDigit(key)) {
            const std::vector<double>& values = sensor.readings.values;
            const double use =
                key.substr(4) == "usage" ? std::reduce(values.begin(), values.end()) : 0;
            if (use > most) {
                most = use;
                busiest = digit;
            }
        }
    }
    return busiest;
}

} // namespace

std::size_t nameAfterburnerSensors(std::vector<Counter>& sensors) {
    const char gpu = busiestGpu(sensors);
    for (Counter& sensor : sensors) {
        // The degree sign is in the machine's code page, and seldom survives.
        if (const std::string scale = nameKey(sensor.unit); scale == "c" || scale == "f") {
            sensor.unit = scale == "c" ? "°C" : "°F";
        }
        std::string key = nameKey(sensor.name);
        if (gpu != '\0' && gpuDigit(key) == gpu) {
            key.erase(3, 1);
        }
        const auto known = std::ranges::find(knownSensors, key, &Sensor::key);
        if (known == knownSensors.end()) {
            continue;
        }
        // A GPU's power is in watts on some cards and in percent on others.
        const std::string unit = unitOf(known->counterName);
        if (sensor.unit == unit || (sensor.unit.empty() && known->counterName != "gpu_power_w")) {
            sensor.name = known->counterName;
            sensor.unit = unit;
        }
    }
    return gpu > '0' ? static_cast<std::size_t>(gpu - '1') : 0;
}

} // namespace framelens::importers
