#pragma once

#include "framelens/device/adb.h"

#include <optional>
#include <string>
#include <string_view>

// What a phone says of itself, an app and its clocks. What it does not say is empty.
namespace framelens::device {

struct DeviceFacts {
    std::string model;          ///< "Pixel 8"
    std::string androidVersion; ///< "14"
};

DeviceFacts readDeviceFacts(Shell& shell, const Task& task = {});

struct AppFacts {
    std::string package;
    std::string version;
    std::optional<int> uid;
    bool sharesUid = false;     ///< So its traffic cannot be told from another package's.
    std::string launchActivity; ///< "com.shop/.Main"
};

/// Throws Error if `package` is no package's name, or is not installed.
AppFacts readAppFacts(Shell& shell, const std::string& package, const Task& task = {});

/// One moment on the phone's clocks. Counters and screen recordings are on BOOTTIME; frames are on
/// MONOTONIC, which stops while the phone sleeps.
struct Clocks {
    Nanos boot{};                    ///< BOOTTIME, in steps of `bootTimeStep`.
    std::optional<Nanos> asleep;     ///< BOOTTIME minus MONOTONIC, to a millisecond or two.
    std::optional<Nanos> wallAtBoot; ///< The time since 1970 minus BOOTTIME.
};

inline constexpr Nanos bootTimeStep = std::chrono::milliseconds{10};

/// Prints BOOTTIME, for parseBootTime().
inline constexpr std::string_view bootTimeCommand = "cat /proc/uptime";

/// Quick. Throws Error if the phone does not tell.
Nanos readBootTime(Shell& shell, const Task& task = {});

/// Slower; it is quickest while `package` runs. Throws as readBootTime().
Clocks readClocks(Shell& shell, const std::string& package, const Task& task = {});

/// From /proc/uptime.
std::optional<Nanos> parseBootTime(std::string_view text);
/// From a dump with the line "Uptime: A Realtime: B".
std::optional<Nanos> parseTimeAsleep(std::string_view text);
/// From `date +%s.%N`; none unless it has the fraction.
std::optional<Nanos> parseWallClock(std::string_view text);
/// From `pm list packages -U`: the package, its uid and whether that is shared. None if unlisted.
std::optional<AppFacts> parsePackageList(std::string_view text, std::string_view package);
/// From `dumpsys package`.
std::string parseAppVersion(std::string_view text);
/// From `cmd package resolve-activity --brief`.
std::string parseLaunchActivity(std::string_view text, std::string_view package);

} // namespace framelens::device
