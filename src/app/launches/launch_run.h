#pragma once

#include "framelens/app/record_launches.h"
#include "framelens/device/counters.h"
#include "framelens/device/launching.h"

// The phone's part of one launch.
namespace framelens::app {

/// Times are on the phone's BOOTTIME clock.
struct LaunchRun {
    device::Start start;
    std::string whyRejected; ///< If it is not empty, there is no video.
    TimeRange firstFrame;    ///< The video's first frame lies within it.
    std::vector<device::CounterReading> readings;
    std::vector<device::LayoutDump> layouts;
    std::vector<std::string> warnings;
};

class Launcher {
public:
    /// `options` must outlive it. Throws Error if the app has nothing to launch.
    Launcher(device::Phone phone, device::AppFacts app, const LaunchOptions& options);

    /// Prepares a start, makes it, and pulls its recording to `video`.
    LaunchRun run(const std::filesystem::path& video, const Task& task);

private:
    void prepare(const Task& task);
    void watchLayouts(LaunchRun& run, const Task& task);

    device::Phone m_phone;
    device::Shell m_shell;
    device::AppFacts m_app;
    const LaunchOptions& m_options;
    bool m_wasStarted = false;
};

} // namespace framelens::app
