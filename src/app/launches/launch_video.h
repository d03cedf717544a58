#pragma once

#include "framelens/core/annotations.h"
#include "src/app/launches/launch_run.h"

namespace framelens::app {

struct LaunchVideo {
    Nanos firstFrame{};         ///< On the phone's BOOTTIME clock.
    std::optional<Scene> scene; ///< Proposed; only its frames, confidence and reason.
    std::vector<std::string> warnings;
};

/// Turns the phone's recording into `video`, which has a frame where the start was issued, and
/// proposes the launch from that frame. `recording` is removed. Throws Error.
LaunchVideo placeLaunch(const LaunchRun& run, const std::filesystem::path& recording,
                        const std::filesystem::path& video);

} // namespace framelens::app
