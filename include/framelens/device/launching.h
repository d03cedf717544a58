#pragma once

#include "framelens/device/facts.h"

// Stops and starts an app. Nothing here touches its data.
namespace framelens::device {

bool isRunning(Shell& shell, const std::string& package, const Task& task = {});

/// Returns once the app has no process, or has kept one for some seconds.
void forceStop(Shell& shell, const std::string& package, const Task& task = {});

void goHome(Shell& shell, const Task& task = {});

/// What `am start -W` said.
struct StartReport {
    std::string text;
    std::string state;       ///< "COLD", "WARM", "HOT", "RELAUNCH" or "UNKNOWN"; empty before 10.
    bool wasResumed = false; ///< An activity that was there already came to the front.
    std::optional<Nanos> totalTime;
    std::string whyUntimed; ///< A sentence, if there is no `totalTime`.
};

StartReport parseStartReport(std::string_view text);

struct Start {
    Nanos issuedAt{}; ///< BOOTTIME, up to `bootTimeStep` early.
    StartReport report;
};

/// Starts it as the launcher does, and waits for its first frame. `anew` destroys its activities
/// first, and keeps its process.
Start startApp(Shell& shell, const AppFacts& app, bool anew, const Task& task = {});

struct LayoutDump {
    Nanos time{}; ///< BOOTTIME when it was finished.
    std::string xml;
    int nodes = 0;
};

/// Waits up to ten seconds for the screen to rest. None if it does not, or has no window.
std::optional<LayoutDump> dumpLayout(Shell& shell, const Task& task = {});

/// From what uiautomator printed, followed by the phone's time and the file.
std::optional<LayoutDump> parseLayoutDump(std::string_view text);

} // namespace framelens::device
