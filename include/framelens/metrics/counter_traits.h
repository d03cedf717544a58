#pragma once

#include "framelens/core/capture.h"

#include <string>
#include <string_view>

// What a counter measures, as its name and unit tell. Importers name theirs cpu_pct, gpu_pct,
// memory_mb, gpu_memory_mb, system_memory_mb, cpu_temp_c, battery_temp_c, gpu_power_w, power_mw,
// battery_pct, cpu_clock_mhz, app_net_rx_bytes, device_net_tx_bytes and so on.
namespace framelens::metrics {

/// In the order of display. Cpu and Gpu are loads.
enum class CounterKind { Cpu, Gpu, Memory, Temperature, Power, Battery, Network, Clock, Other };

/// "cpu", "gpu", "memory" and so on.
std::string_view counterKindName(CounterKind kind);

/// Whose traffic a network counter counts.
enum class Traffic { Unstated, App, Device };

struct CounterTraits {
    std::string key;   ///< Name and unit as one word: memory_mb for "Memory (MB)".
    std::string label; ///< "GPU temperature", "Data received (whole device)".
    std::string unit;
    CounterKind kind = CounterKind::Other;
    bool cumulative = false; ///< A running total, whose rate is what matters.
    bool ofOneCore = false;
    Traffic traffic = Traffic::Unstated;

    bool operator==(const CounterTraits&) const = default;
};

/// A counter that is named like a running total but often falls is not taken for one.
CounterTraits traitsOf(const Counter& counter);

/// All that a key alone tells.
CounterTraits traitsOfKey(std::string_view key);

/// A sentence on whose traffic it is; empty unless it is traffic that may not be the app's.
std::string trafficCaveat(const CounterTraits& traits);

} // namespace framelens::metrics
