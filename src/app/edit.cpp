#include "framelens/app/edit.h"

#include "framelens/app/drops.h"
#include "framelens/app/frames.h"
#include "framelens/app/review.h"
#include "framelens/app/scenes.h"
#include "framelens/core/error.h"
#include "framelens/core/scene_timing.h"
#include "src/app/saving.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::app {
namespace {

void requireValid(const Annotations& annotations) {
    if (annotations.choices.refreshHz) {
        requireRefreshRate(*annotations.choices.refreshHz);
    }
    if (annotations.choices.targetFps) {
        requireTargetFps(*annotations.choices.targetFps);
    }
    if (annotations.captureHz) {
        requireCaptureRate(*annotations.captureHz);
    }
    for (const Marker& marker : annotations.markers) {
        if (marker.range.end < marker.range.start) {
            throw Error(
                {.cause = fmt::format("The marker \"{}\" ends before it starts.", marker.name),
                 .remedy = "Swap its two times."});
        }
    }
}

} // namespace

Annotations saveEdit(store::Library& library, const Session& session, const Annotations& after) {
    requireValid(after);
    Annotations saved = library.edit(session.id, session.annotations, after, summariserOf(session));
    if (session.video) {
        // One writer may have set the capture rate while another was picking frames.
        const auto rescale = [&](Annotations& annotations) {
            setCaptureRate(annotations, session.video->index, annotations.captureHz);
        };
        Annotations rescaled = saved;
        rescale(rescaled);
        if (rescaled != saved) {
            saved = library.revise(session.id, rescale, summariserOf(session));
        }
    }
    trySaveThumbnails(library, session, after.scenes);
    return saved;
}

std::vector<Problem> refreshSummaries(store::Library& library, const Task& task) {
    const std::vector<SessionId> ids = library.outdatedSummaries();
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        task.report(static_cast<double>(i) / static_cast<double>(ids.size()));
        try {
            library.resummarise(ids[i], summariserOf(library.load(ids[i])));
        } catch (const Error& failure) {
            Problem& problem = problems.emplace_back(failure.problem());
            problem.cause = fmt::format("The figures of session {} follow older definitions. {}",
                                        static_cast<long long>(ids[i]), problem.cause);
        }
    }
    return problems;
}

Scene sceneBetween(const Video& video, FrameNumber start, FrameNumber end, std::string name,
                   std::optional<double> captureHz) {
    requireFrame(video, start);
    requireFrame(video, end);
    if (end < start) {
        throw Error({.cause = fmt::format("The end, frame {}, comes before the start, frame {}.",
                                          end, start),
                     .remedy = "Choose a later end or an earlier start."});
    }
    Scene scene{.startFrame = start,
                .endFrame = end,
                .name = std::move(name),
                .timeScale = timeScaleOf(video.index, captureHz)};
    takeTimes(scene, video.index);
    return scene;
}

void putScene(Annotations& annotations, Scene scene) {
    std::erase_if(annotations.scenes, [&](const Scene& other) { return other.name == scene.name; });
    annotations.scenes.push_back(std::move(scene));
    annotations.normalise();
}

} // namespace framelens::app
