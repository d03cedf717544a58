#include "src/app/folder_parts.h"

#include "framelens/app/scenes.h"
#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

#include <utility>

namespace framelens::app {
namespace {

void timeScenes(Session& session) {
    const VideoIndex& index = session.video->index;
    std::vector<Scene>& scenes = session.annotations.scenes;
    for (Scene& scene : std::exchange(scenes, {})) {
        if (scene.endFrame >= index.frameCount()) {
            session.origin.warnings.push_back(fmt::format(
                "session.json: The scene \"{}\" was left out, since the video has only {}.",
                scene.name, countText(index.times.size(), "frame")));
            continue;
        }
        takeTimes(scene, index);
        scene.timeScale = timeScaleOf(index, session.annotations.captureHz);
        scenes.push_back(std::move(scene));
    }
}

void warnIfOutside(Session& session, std::string_view part, TimeRange extent) {
    const Nanos start = session.annotations.videoOffset;
    const Nanos end = start + session.video->index.times.back();
    if (extent.end < start || extent.start > end) {
        const bool isEarly = extent.end < start;
        session.origin.warnings.push_back(fmt::format(
            "The {} lie outside the video: they {} {} s {}. Check \"started\" and the offsets in "
            "session.json.",
            part, isEarly ? "end" : "begin",
            numberText(toSeconds(isEarly ? start - extent.end : extent.start - end), 1),
            isEarly ? "before it starts" : "after it ends"));
    }
}

TimeRange extentOf(const Series& series) {
    return {series.times.front(), series.times.back()};
}

} // namespace

void fitPartsToVideo(Session& session) {
    timeScenes(session);
    if (!session.activity) {
        return;
    }
    const Activity& activity = *session.activity;
    if (!activity.layoutNodes.times.empty()) {
        warnIfOutside(session, "layout dumps", extentOf(activity.layoutNodes));
    }
    if (!activity.downloads.empty()) {
        const auto endOf = [](const Download& download) { return download.range.end; };
        warnIfOutside(session, "downloads",
                      {activity.downloads.front().range.start,
                       endOf(std::ranges::max(activity.downloads, {}, endOf))});
    }
    if (!activity.counters.empty()) {
        warnIfOutside(session, "counters", extentOf(activity.counters.front().readings));
    }
}

} // namespace framelens::app
