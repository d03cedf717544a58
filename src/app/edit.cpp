#include "framelens/app/edit.h"

#include "framelens/app/frames.h"
#include "framelens/app/review.h"
#include "framelens/app/video.h"
#include "framelens/core/error.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/picture_codec.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

void requireValid(const Annotations& annotations) {
    if (annotations.choices.refreshHz) {
        requireRefreshRate(*annotations.choices.refreshHz);
    }
    for (const Marker& marker : annotations.markers) {
        if (marker.range.end < marker.range.start) {
            throw Error(
                {.cause = fmt::format("The marker \"{}\" ends before it starts.", marker.name),
                 .remedy = "Swap its two times."});
        }
    }
}

std::set<FrameNumber> framesOfNewScenes(const Annotations& before, const Annotations& after) {
    std::set<FrameNumber> frames;
    for (const Scene& scene : after.scenes) {
        if (std::ranges::find(before.scenes, scene) == before.scenes.end()) {
            frames.insert({scene.startFrame, scene.endFrame});
        }
    }
    return frames;
}

/// False if the video cannot give them. A scene keeps its times, so it is whole without pictures.
bool trySaveThumbnails(store::Library& library, const Session& session,
                       std::set<FrameNumber> frames) {
    try {
        std::erase_if(frames, [&](FrameNumber frame) {
            return library.thumbnail(session.id, frame).has_value();
        });
        if (frames.empty()) {
            return true;
        }
        requireVideoFile(videoOf(session));
        media::FrameReader reader(session.video);
        std::vector<Thumbnail> thumbnails;
        thumbnails.reserve(frames.size());
        for (const FrameNumber frame : frames) {
            requireFrame(*session.video, frame);
            thumbnails.push_back({frame, media::encodeJpeg(reader.picture(frame, thumbnailLimit))});
        }
        library.saveThumbnails(session.id, thumbnails);
        return true;
    } catch (const Error&) {
        return false;
    }
}

store::Summariser summariserOf(Session session) {
    return [session = std::move(session)](const Annotations& annotations) mutable {
        session.annotations = annotations;
        return summaryMetrics(session);
    };
}

} // namespace

Annotations saveEdit(store::Library& library, const Session& session, const Annotations& after) {
    requireValid(after);
    Annotations saved = library.edit(session.id, session.annotations, after, summariserOf(session));
    trySaveThumbnails(library, session, framesOfNewScenes(session.annotations, after));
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

Scene sceneBetween(const Video& video, FrameNumber start, FrameNumber end, std::string name) {
    requireFrame(video, start);
    requireFrame(video, end);
    if (end < start) {
        throw Error({.cause = fmt::format("The end, frame {}, comes before the start, frame {}.",
                                          end, start),
                     .remedy = "Choose a later end or an earlier start."});
    }
    return {.startFrame = start,
            .endFrame = end,
            .name = std::move(name),
            .startTime = video.index.times[start],
            .endTime = video.index.times[end]};
}

void putScene(Annotations& annotations, Scene scene) {
    std::erase_if(annotations.scenes, [&](const Scene& other) { return other.name == scene.name; });
    annotations.scenes.push_back(std::move(scene));
    annotations.normalise();
}

} // namespace framelens::app
