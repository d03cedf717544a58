#include "src/app/saving.h"

#include "framelens/app/frames.h"
#include "framelens/app/review.h"
#include "framelens/app/video.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/picture_codec.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

std::set<FrameNumber> framesOfNewScenes(const std::vector<Scene>& known,
                                        std::span<const Scene> scenes) {
    std::set<FrameNumber> frames;
    for (const Scene& scene : scenes) {
        if (std::ranges::find(known, scene) == known.end()) {
            frames.insert({scene.startFrame, scene.endFrame});
        }
    }
    return frames;
}

} // namespace

store::Summariser summariserOf(Session session) {
    return [session = std::move(session)](const Annotations& annotations) mutable {
        session.annotations = annotations;
        return figuresOf(session);
    };
}

void saveAnalysis(store::Library& library, SessionId id, const VideoAnalysis& analysis) {
    library.saveAnalysis(id, analysis);
    if (!library.summary(id).hasCapture) {
        library.resummarise(id, summariserOf(library.load(id)));
    }
}

bool trySaveThumbnails(store::Library& library, const Session& session,
                       std::span<const Scene> scenes) {
    try {
        std::set<FrameNumber> frames = framesOfNewScenes(session.annotations.scenes, scenes);
        std::erase_if(frames, [&](FrameNumber frame) {
            return library.thumbnail(session.id, frame).has_value();
        });
        if (frames.empty()) {
            return true;
        }
        requireVideoFile(videoOf(session));
        // In the window this runs beside three other decoders, so it takes the least memory.
        media::FrameReader reader(session.video, 0, 1);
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

} // namespace framelens::app
