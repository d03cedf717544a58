#pragma once

#include "framelens/device/facts.h"

#include <array>
#include <memory>
#include <vector>

// An app's resource figures, read from the phone and timed by its clock.
namespace framelens::device {

enum class CounterId {
    Cpu, ///< Of all the package's processes since the reading before; 100 is one core.
    Pss,
    RssAnon,
    DeviceGpu,
    AppGpu,
    BatteryLevel,
    BatteryTemperature,
    SkinTemperature,
    CpuTemperature,
    ThermalStatus,
    Received, ///< The app's bytes since the first reading, like `Sent`.
    Sent,
};

struct CounterName {
    std::string_view column; ///< In counters.csv, and the name of the imported counter.
    std::string_view unit;
};

/// In the order of CounterId.
inline constexpr auto counterNames = std::to_array<CounterName>({{"cpu_pct", "%"},
                                                                 {"memory_pss_mib", "MiB"},
                                                                 {"memory_rss_anon_mib", "MiB"},
                                                                 {"gpu_device_pct", "%"},
                                                                 {"gpu_app_pct", "%"},
                                                                 {"battery_pct", "%"},
                                                                 {"battery_temp_c", "°C"},
                                                                 {"skin_temp_c", "°C"},
                                                                 {"cpu_temp_c", "°C"},
                                                                 {"thermal_status", ""},
                                                                 {"app_net_rx_bytes", "B"},
                                                                 {"app_net_tx_bytes", "B"}});

constexpr CounterName nameOf(CounterId id) {
    return counterNames.at(static_cast<std::size_t>(id));
}

struct CounterReading {
    CounterId id{};
    Nanos time{}; ///< BOOTTIME.
    double value = 0;

    bool operator==(const CounterReading&) const = default;
};

/// How often, on the phone's clock, the slower figures are read. None leaves them out.
struct CounterPlan {
    bool cpu = true; ///< At every sample. Memory is read only with it.
    std::optional<Nanos> rss = Nanos{};
    std::optional<Nanos> gpu = Nanos{};
    std::optional<Nanos> traffic = Nanos{};
    std::optional<Nanos> pss = std::chrono::seconds{10}; ///< Reading it disturbs the app.
    std::optional<Nanos> batteryAndHeat = std::chrono::seconds{5};
    /// Where the app has no process its CPU is 0, as before a cold start; else there is no reading.
    bool absentIsIdle = false;
};

/// For one thread. What the phone does not give is left out, never 0.
class CounterSampler {
public:
    explicit CounterSampler(AppFacts app, CounterPlan plan = {});
    ~CounterSampler();

    /// Reads the CPU and whatever else is due; the caller sets the pace, such as once a second.
    /// The readings are in order of time. Rates start with the second call. Throws Disconnected and
    /// Cancelled, after which it may be called again: no rate then spans the hole.
    std::vector<CounterReading> sample(Shell& shell, const Task& task = {});

    /// Whether the app had a process at the last sample.
    bool isAppRunning() const;

    /// Sentences on what could not be read so far, and on what a figure does not mean.
    std::vector<std::string> warnings() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace framelens::device
