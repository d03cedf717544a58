#pragma once

#include "framelens/app/import.h"
#include "framelens/app/record.h"

#include <functional>

// Starts an app again and again, and records each start. It never clears the app's data.
namespace framelens::app {

enum class LaunchKind { Cold, Warm, Hot };

inline constexpr int mostLaunches = 1000;
/// It keeps a run within the three minutes that every phone can record.
inline constexpr Nanos longestWatch = std::chrono::seconds{120};

struct LaunchOptions {
    RecordTarget target;
    int count = 5;
    LaunchKind kind = LaunchKind::Cold;
    Nanos watchFor = std::chrono::seconds{5};  ///< After `am start` has returned.
    bool dumpLayouts = false;                  ///< It disturbs the launch.
    Nanos settleFor = std::chrono::seconds{2}; ///< On the home screen, before each start.
};

struct RecordedLaunch {
    std::filesystem::path folder; ///< A session folder; empty if the run was rejected.
    std::string state;            ///< As the phone reported it, such as "COLD"; may be empty.
    std::optional<Nanos> totalTime;
    std::string whyRejected;
};

struct RecordedLaunches {
    std::filesystem::path folder; ///< Holds the runs' folders.
    std::vector<RecordedLaunch> runs;
    std::vector<std::string> warnings;
};

/// Cancelling or unplugging ends it early, with the runs that were finished. `onRun` is called
/// after each. If there is none, it throws Error or Cancelled.
RecordedLaunches recordLaunches(const LaunchOptions& options,
                                const std::function<void(const RecordedLaunch&)>& onRun = {},
                                const Task& task = {});

/// Stores the runs, each with its proposed scene and that scene's load. Runs of one kind are one
/// scenario.
ImportReport importLaunches(store::Library& library, const RecordedLaunches& launches,
                            const Task& task = {});

} // namespace framelens::app
