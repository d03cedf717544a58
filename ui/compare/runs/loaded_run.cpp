#include "ui/compare/runs/loaded_run.h"

#include "framelens/app/video.h"
#include "framelens/app/video_frames.h"

namespace framelens::ui {
namespace {

void measureCaptures(LoadedRuns& loaded, const Task& task) {
    std::vector<std::vector<Marker>> markers;
    markers.reserve(loaded.runs.size());
    for (const LoadedRun& run : loaded.runs) {
        markers.push_back(run.session().annotations.markers);
    }
    loaded.markerNames = app::sharedMarkerNames(markers);
    for (LoadedRun& run : loaded.runs) {
        run.review = app::review(run.session(), task);
        run.envelope = std::make_shared<metrics::FrameEnvelope>(run.review.timeline);
        run.distributions = app::distributions(run.session(), run.review, loaded.markerNames, task);
    }
}

} // namespace

SharedRuns loadRuns(const std::vector<ShownRun>& shown, const Task& task) {
    const bool areRecordings =
        std::ranges::any_of(shown, [](const ShownRun& run) { return run.scene.has_value(); });
    auto loaded = std::make_shared<LoadedRuns>();
    for (const ShownRun& one : shown) {
        LoadedRun run{
            .name = one.name, .side = one.side, .open = one.member.open(task), .scene = one.scene};
        const Session& session = run.session();
        if (areRecordings ? !run.scene || !session.video : !app::hasFrames(session)) {
            loaded->leftOut << run.name;
            continue;
        }
        run.isVideoMissing = session.video && app::videoFileProblem(*session.video);
        loaded->runs.push_back(std::move(run));
    }
    if (!areRecordings) {
        measureCaptures(*loaded, task);
    }
    return loaded;
}

} // namespace framelens::ui
