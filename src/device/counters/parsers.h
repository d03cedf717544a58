#pragma once

#include "framelens/core/time.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// Reads the phone's resource figures out of what its commands print. A refusal gives none.
namespace framelens::device {

/// Android's kernels all count CPU time in hundredths of a second.
inline constexpr Nanos cpuTick = std::chrono::milliseconds{10};

inline constexpr std::string_view processListCommand = "ps -A -o PID,NAME";

/// The package's process and those named "PACKAGE:child".
std::vector<int> parseProcessList(std::string_view text, std::string_view package);

struct ProcessTimes {
    int pid = 0;
    Nanos started{}; ///< BOOTTIME. It tells a process from an earlier one with its pid.
    Nanos busy{};    ///< User and system time.

    bool operator==(const ProcessTimes&) const = default;
};

/// From any number of /proc/PID/stat.
std::vector<ProcessTimes> parseProcessTimes(std::string_view text);

struct CpuSnapshot {
    Nanos time{};
    std::vector<ProcessTimes> processes;
};

/// 100 is one core. A process counts if it is in both, or started in between; none if none does.
std::optional<double> cpuPercent(const CpuSnapshot& before, const CpuSnapshot& after);

/// Summed over any number of /proc/PID/status.
std::optional<std::int64_t> parseRssAnonKib(std::string_view text);

/// From `dumpsys meminfo PID`.
std::optional<std::int64_t> parsePssKib(std::string_view text);

struct GpuBusy {
    std::int64_t busy = 0;
    std::int64_t total = 0; ///< 0 while the GPU sleeps.

    bool operator==(const GpuBusy&) const = default;
};

std::optional<GpuBusy> parseGpuBusy(std::string_view text);

/// From `dumpsys gpu --gpuwork`; none if the uid has no row.
std::optional<Nanos> parseGpuWork(std::string_view text, int uid);
bool hasGpuWorkTable(std::string_view text);

struct Battery {
    std::optional<double> percent;
    std::optional<double> celsius;
    bool isPowered = false;
};

Battery parseBattery(std::string_view text);

struct Heat {
    std::optional<double> status; ///< From 0, none, to 6, shutdown.
    std::optional<double> skin;   ///< The hottest sensor of its kind, like `cpu`.
    std::optional<double> cpu;
};

/// From `dumpsys thermalservice`; its cached temperatures are stale, and not read.
Heat parseHeat(std::string_view text);

/// Running totals. A table without the uid gives zeros, since the app has had no traffic yet.
struct TrafficBytes {
    std::int64_t received = 0;
    std::int64_t sent = 0;

    bool operator==(const TrafficBytes&) const = default;
};

/// From the section mAppUidStatsMap of `dumpsys netstats` or `dumpsys netd trafficcontroller`.
std::optional<TrafficBytes> parseUidStatsMap(std::string_view text, int uid);
/// From /proc/net/xt_qtaguid/stats.
std::optional<TrafficBytes> parseQtaguid(std::string_view text, int uid);
/// From `dumpsys netstats --uid`.
std::optional<TrafficBytes> parseNetstatsHistory(std::string_view text, int uid);

} // namespace framelens::device
