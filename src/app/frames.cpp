#include "framelens/app/frames.h"

#include "framelens/app/video.h"
#include "framelens/core/error.h"
#include "framelens/core/files.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/picture_codec.h"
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

Size saveFrame(const std::shared_ptr<const Video>& video, FrameNumber frame,
               const std::filesystem::path& file, const Task& task) {
    requireFrame(*video, frame);
    requireVideoFile(*video);
    const Picture picture = media::FrameReader(video).picture(frame, {}, task);
    replaceFile(file, media::encodePng(picture));
    return picture.size;
}

Picture readPicture(const std::filesystem::path& file) {
    const Bytes encoded = readWholeFile(file);
    try {
        return media::decodePicture(encoded);
    } catch (const Error& failure) {
        Problem problem = failure.problem();
        problem.file = file;
        throw Error(std::move(problem));
    }
}

std::string frameMd5(const std::shared_ptr<const Video>& video, FrameNumber frame,
                     const Task& task) {
    requireVideoFile(*video);
    return media::FrameReader(video).md5(frame, task);
}

} // namespace framelens::app
