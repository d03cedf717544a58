#include "src/store/renumbering.h"

#include "framelens/core/scene_timing.h"
#include "src/store/annotation_rows.h"
#include "src/store/load_rows.h"
#include "src/store/video_rows.h"

#include <algorithm>

namespace framelens::store {
namespace {

std::uint64_t distance(std::int64_t a, std::int64_t b) {
    return static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
}

/// A picture is known by its timestamp. One that has gone is followed by the nearest.
FrameNumber follow(FrameNumber frame, const VideoIndex& from, const VideoIndex& to) {
    frame = std::clamp(frame, 0, from.frameCount() - 1);
    const std::int64_t stamp = from.stamps[frame];
    if (frame < to.frameCount() && to.stamps[frame] == stamp) {
        return frame;
    }
    const auto nearest = std::ranges::min_element(
        to.stamps, {}, [stamp](std::int64_t other) { return distance(other, stamp); });
    return static_cast<FrameNumber>(nearest - to.stamps.begin());
}

} // namespace

void followNewIndex(Connection& db, SessionId id, const VideoIndex& from, const VideoIndex& to) {
    if (from.stamps == to.stamps && from.times == to.times) {
        return;
    }
    eraseLoads(db, id);
    std::vector<Thumbnail> sceneThumbnails;
    const auto renumber = [&](FrameNumber& frame) {
        std::optional<Bytes> jpeg = readThumbnail(db, id, frame);
        const std::int64_t stamp = from.stamps[std::clamp(frame, 0, from.frameCount() - 1)];
        frame = follow(frame, from, to);
        if (jpeg && to.stamps[frame] == stamp) {
            sceneThumbnails.push_back({frame, std::move(*jpeg)});
        }
    };
    Annotations annotations = readAnnotations(db, id);
    for (Scene& scene : annotations.scenes) {
        renumber(scene.startFrame);
        renumber(scene.endFrame);
        if (scene.firstChangeFrame) {
            scene.firstChangeFrame = follow(*scene.firstChangeFrame, from, to);
        }
        takeTimes(scene, to);
    }
    writeAnnotations(db, id, annotations);

    ViewState view = readView(db, id);
    view.frame = follow(view.frame, from, to);
    writeView(db, id, view);

    if (from.stamps != to.stamps) {
        eraseAnalyses(db, id);
        writeThumbnails(db, id, sceneThumbnails);
    }
}

} // namespace framelens::store
