#include "src/app/launches/launch_video.h"

#include "framelens/app/scenes.h"
#include "framelens/media/device_times.h"
#include "framelens/media/retiming.h"

#include <fmt/core.h>

namespace framelens::app {

namespace fs = std::filesystem;

namespace {

/// Whatever looks like a touch in these recordings is none, and earns no trust.
constexpr double withoutTouch = 0.5;
constexpr double doubtful = 0.3;

/// Nobody touches the phone, so the launch is the first change that lasts until Android's first
/// frame, at `drawn`. Both times are the video's.
Scene launchAmong(const FileFindings& found, Nanos issued, Nanos drawn) {
    const VideoIndex& index = found.index;
    Scene launch{.startFrame = index.frameAt(issued), .status = SceneStatus::Proposed};
    const FrameNumber earliestEnd = std::max(launch.startFrame + 1, index.frameAt(drawn));
    auto best = std::ranges::lower_bound(found.scenes, earliestEnd, {}, &Scene::endFrame);
    if (best == found.scenes.end() && !found.scenes.empty() &&
        found.scenes.back().endFrame > launch.startFrame) {
        --best; // A splash screen may look like the app's first frame.
    }
    if (best == found.scenes.end()) {
        launch.endFrame = earliestEnd;
        launch.confidence = doubtful;
        launch.reason = "The pictures show no end, so it is the first frame that Android reported.";
        return launch;
    }
    launch.endFrame = best->endFrame;
    launch.confidence = std::min(best->confidence, withoutTouch);
    if (best + 1 != found.scenes.end()) {
        launch.confidence = std::min(launch.confidence, doubtful);
        launch.reason = "The screen changes again later, and that may be the real end.";
    } else {
        launch.reason = best->reason.starts_with("No touch") ? "Check its end." : best->reason;
    }
    return launch;
}

} // namespace

LaunchVideo placeLaunch(const LaunchRun& run, const fs::path& recording, const fs::path& video) {
    const FileFindings found = findScenesInFile(recording, {}, nullptr);
    const VideoIndex& index = found.index;
    const std::vector<Nanos> times = media::readDeviceTimes(recording);
    const bool isTimed = times.size() == index.times.size();
    const Nanos doubt = isTimed ? Nanos{} : run.firstFrame.length() / 2;
    const double errorMillis = std::ceil(toMillis(doubt + device::bootTimeStep));
    LaunchVideo placed{.firstFrame = isTimed ? times.front() : run.firstFrame.start + doubt};
    if (!isTimed) {
        placed.warnings.push_back(
            fmt::format("The phone stored no times with its recording, so the launch's start, CPU "
                        "and traffic may lie up to {} ms from their true place in the video.",
                        errorMillis));
    }
    const Nanos issued = run.start.issuedAt - placed.firstFrame;
    std::error_code error;
    // The clock's step can put the start just before a first frame that it followed.
    if (issued + device::bootTimeStep < Nanos{} || std::max(issued, {}) >= index.times.back()) {
        placed.warnings.emplace_back("The recording does not show the screen change after the "
                                     "start, so no scene is proposed. Protected content is black.");
        fs::rename(recording, video, error);
    } else {
        Scene scene = launchAmong(found, issued, issued + run.start.report.totalTime.value());
        scene.reason = fmt::format("It starts where am start was issued, to within {} ms.{}{}",
                                   errorMillis, scene.reason.empty() ? "" : " ", scene.reason);
        scene.confidence = isTimed ? scene.confidence : std::min(scene.confidence, doubtful);
        media::copyWithFrameAt(recording, index, issued, video);
        if (scene.startFrame == 0) {
            placed.firstFrame += std::max(issued, {});
        }
        placed.scene = std::move(scene);
        fs::remove(recording, error);
    }
    if (error) {
        throw Error({.file = recording,
                     .cause = "The file cannot be moved: " + error.message() + ".",
                     .remedy = "Check that its folder is writable."});
    }
    return placed;
}

} // namespace framelens::app
