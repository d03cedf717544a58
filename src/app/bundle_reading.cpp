#include "src/app/bundle_reading.h"

#include "framelens/app/scenes.h"
#include "framelens/app/video.h"
#include "src/app/bundle_merge.h"
#include "src/app/kept_videos.h"
#include "src/app/saving.h"

#include <fmt/core.h>

namespace framelens::app {
namespace {

namespace fs = std::filesystem;

/// Where the video is to be found from now on, if anywhere.
std::optional<fs::path> placeVideo(const store::Library& library, const store::Bundle& bundle,
                                   const SessionRecord& record, const Video& video,
                                   const Task& task) {
    if (const std::optional<SessionId> known = library.find(record.fingerprint)) {
        const std::shared_ptr<const Video> ours = library.reload({.id = *known}).video;
        if (ours && !videoFileProblem(*ours)) {
            return ours->path;
        }
    }
    if (bundle.holds(video)) {
        return unpackVideo(bundle, video, keptVideosFolder(library), task);
    }
    return std::nullopt;
}

std::vector<std::string> mergeInto(store::Library& library, SessionId id,
                                   const Annotations& theirs) {
    const Session session = library.load(id);
    std::vector<std::string> remarks;
    const auto merge = [&](Annotations& ours) {
        remarks = mergeAnnotations(ours, theirs);
        if (session.video) {
            setCaptureRate(ours, session.video->index, ours.captureHz);
        }
    };
    library.revise(id, merge, summariserOf(session));
    return remarks;
}

} // namespace

std::shared_ptr<store::Bundle> openBundle(const fs::path& file, const Task& task) {
    auto bundle = std::make_shared<store::Bundle>(file, task.part(0, 0.5));
    store::Library& sessions = bundle->sessions();
    try {
        const std::vector<SessionSummary> all = sessions.list();
        double done = 0;
        for (const SessionSummary& summary : all) {
            task.part(0.5, 1).report(done++ / static_cast<double>(all.size()));
            const Session session = sessions.load(summary.id);
            sessions.resummarise(summary.id, summariserOf(session));
            if (session.video) {
                // A path below a file leads nowhere, so a bundle cannot have any other file opened.
                sessions.setVideoPath(summary.id,
                                      fs::absolute(file) / session.video->path.filename());
            }
        }
    } catch (const Error& failure) {
        throw Error({.file = file,
                     .cause = "A session in the bundle cannot be read, so none was taken. " +
                              failure.problem().cause,
                     .remedy = "Export it again."});
    }
    return bundle;
}

fs::path unpackVideo(const store::Bundle& bundle, const Video& video, const fs::path& folder,
                     const Task& task) {
    const Video unpacked{.path = folder / keptVideoName(video), .fingerprint = video.fingerprint};
    if (videoFileProblem(unpacked)) {
        std::error_code saidByWriting;
        fs::create_directories(folder, saidByWriting);
        bundle.extract(video, unpacked.path, task);
        requireVideoFile(unpacked);
    }
    return unpacked.path;
}

store::Added takeSession(store::Library& library, store::Bundle& bundle, SessionId id,
                         std::vector<Problem>& warnings, const Task& task) {
    store::Library& sessions = bundle.sessions();
    const std::shared_ptr<const Video> video = sessions.reload({.id = id}).video;
    std::optional<fs::path> place;
    if (video) {
        place = placeVideo(library, bundle, sessions.records({&id, 1}).front(), *video, task);
    }
    if (place) {
        sessions.setVideoPath(id, *place);
    }
    const store::Added added = bundle.addTo(library, id, task);
    std::vector<std::string> remarks;
    if (!added.isNew) {
        if (place) {
            library.setVideoPath(added.id, *place);
        }
        remarks = mergeInto(library, added.id, sessions.reload({.id = id}).annotations);
    } else if (video && !place) {
        remarks.push_back(fmt::format("came without its video, {}. Its timings and thumbnails are "
                                      "there; to step through it, relink it.",
                                      video->path.filename().string()));
    }
    for (const std::string& remark : remarks) {
        warnings.push_back(
            {.file = bundle.file(),
             .cause = fmt::format("Session {} {}", static_cast<long long>(added.id), remark)});
    }
    return added;
}

} // namespace framelens::app
