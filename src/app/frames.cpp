#include "framelens/app/frames.h"

#include "framelens/app/video.h"
#include "framelens/core/error.h"
#include "framelens/media/video_scan.h"

#include <fmt/core.h>

namespace framelens::app {

Video openVerifiedVideo(const std::filesystem::path& file, const Task& task) {
    Video video = openVideo(file, task.part(0, 0.05));
    if (!video.index.verified) {
        video.index = media::scanVideo(file, [](const media::ScannedFrame&) {}, task.part(0.05, 1));
    }
    return video;
}

Session loadWithVerifiedVideo(store::Library& library, SessionId id, const Task& task) {
    Session session = library.load(id);
    if (videoOf(session).index.verified) {
        return session;
    }
    analyseStoredVideo(library, session, session.view.dedup, task);
    return library.load(id);
}

void requireFrame(const Video& video, FrameNumber frame) {
    if (frame < 0 || frame >= video.index.frameCount()) {
        throw Error(
            {.file = video.path,
             .cause = fmt::format("The video has no frame {}.", frame),
             .remedy = fmt::format("Choose one from 0 to {}.", video.index.frameCount() - 1)});
    }
}

} // namespace framelens::app
