#include "src/app/sources.h"

#include "framelens/app/import.h"
#include "framelens/app/video.h"
#include "framelens/app/video_sync.h"
#include "framelens/media/device_times.h"
#include "framelens/media/video_file.h"
#include "framelens/store/bundle.h"

#include <fmt/core.h>

namespace framelens::app {

void requireFormat(const std::string& format) {
    std::string ids;
    for (const importers::FormatInfo& info : importers::formats()) {
        if (format.empty() || format == info.id) {
            return;
        }
        ids.append(ids.empty() ? "" : ", ").append(info.id);
    }
    throw Error({.cause = fmt::format("There is no format \"{}\".", format),
                 .remedy = fmt::format("Choose from {}.", ids)});
}

std::vector<SessionContent> readSource(const importers::Source& source, const std::string& format,
                                       const Task& task) {
    const double captureShare = source.video ? 0.5 : 1;
    std::vector<SessionContent> runs = importers::read(source, format, task.part(0, captureShare));
    SessionContent& content = runs.front();
    if (source.video) {
        try {
            content.session.video =
                std::make_shared<const Video>(openVideo(*source.video, task.part(captureShare, 1)));
            if (content.session.capture) {
                alignByDeviceTimes(content.session, media::readDeviceTimes(*source.video));
            }
        } catch (const Error& failure) {
            giveUpVideo(content.session, failure);
        }
    }
    return runs;
}

void giveUpVideo(Session& session, const Error& failure) {
    if (!session.capture && session.origin.reported.empty()) {
        throw Error(failure.problem());
    }
    const Problem& problem = failure.problem();
    session.video = nullptr;
    session.origin.warnings.push_back(fmt::format("The video {} was left out. {}",
                                                  problem.file.filename().string(), problem.cause));
}

std::vector<std::filesystem::path> videosIn(const std::filesystem::path& path,
                                            const store::Library* library, const Task& task) {
    const auto isLibrary = [library](const std::filesystem::path& file) {
        return library != nullptr && library->owns(file);
    };
    std::vector<std::filesystem::path> videos;
    if (!isLibrary(path)) {
        for (const auto& source :
             importers::discover(path, media::isVideo, task, isLibrary).sources) {
            if (source.video) {
                videos.push_back(*source.video);
            }
        }
    }
    if (videos.empty()) {
        throw Error(
            {.file = path,
             .cause = "This is not a video, nor a folder with one.",
             .remedy = "Choose a screen recording, such as an MP4, MOV, MKV or WebM file."});
    }
    return videos;
}

SessionContent readSession(const std::filesystem::path& path, const std::string& format,
                           const Task& task) {
    requireFormat(format);
    if (store::Bundle::recognises(path)) {
        throw Error({.file = path,
                     .cause = "This is a bundle of sessions.",
                     .remedy = "Import it, and name a session by its id."});
    }
    const std::vector<importers::Source> sources =
        importers::discover(path, media::isVideo, task.part(0, 0.02)).sources;
    if (sources.size() != 1) {
        throw Error({.file = path,
                     .cause = fmt::format("This folder holds {} sessions.", sources.size()),
                     .remedy = "Name one of them, or import the folder."});
    }
    return std::move(readSource(sources.front(), format, task.part(0.02, 1)).front());
}

} // namespace framelens::app
