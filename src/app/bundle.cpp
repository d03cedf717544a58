#include "framelens/app/bundle.h"

#include "framelens/app/video.h"
#include "framelens/store/bundle.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

namespace fs = std::filesystem;

bool isWithin(const fs::path& file, const fs::path& place) {
    std::error_code error;
    for (fs::path part = fs::canonical(file, error); part.has_relative_path();
         part = part.parent_path()) {
        if (fs::equivalent(part, place, error)) {
            return true;
        }
    }
    return false;
}

/// Any session's files count, not only those of the sessions that are exported.
void requireNoInput(const store::Library& library, const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || library.owns(file) ||
        store::Bundle::recognises(file)) {
        return;
    }
    for (const SessionSummary& summary : library.list()) {
        const auto video = summary.hasVideo ? library.reload({.id = summary.id}).video : nullptr;
        if (isWithin(file, library.records({&summary.id, 1}).front().origin.path) ||
            (video && isWithin(file, video->path))) {
            throw Error({.file = file,
                         .cause = "Session " + std::to_string(static_cast<long long>(summary.id)) +
                                  " was made from this file or its folder, so it is not replaced.",
                         .remedy = "Give the bundle another name."});
        }
    }
}

void requirePackable(const Video& video) {
    if (std::optional<Problem> problem = videoFileProblem(video)) {
        problem->remedy += " Or export without videos.";
        throw Error(std::move(*problem));
    }
}

} // namespace

BundleReport exportBundle(store::Library& library, std::span<const SessionId> ids,
                          const fs::path& file, const BundleOptions& options, const Task& task) {
    if (ids.empty()) {
        throw Error({.cause = "There is no session to export.", .remedy = "Choose at least one."});
    }
    requireNoInput(library, file);
    const std::set<SessionId> distinct(ids.begin(), ids.end());
    std::set<std::string> fingerprints;
    std::vector<Video> videos;
    for (const SessionId id : distinct) {
        task.checkpoint();
        // Loading finds damage now, and not when the bundle has been sent.
        const std::shared_ptr<const Video> video = library.load(id).video;
        if (video && fingerprints.insert(video->fingerprint).second && options.videos) {
            requirePackable(*video);
            videos.push_back({.path = video->path, .fingerprint = video->fingerprint});
        }
    }
    store::Bundle::write(library, std::vector(distinct.begin(), distinct.end()), videos, file,
                         task);
    std::error_code gone;
    const std::uintmax_t bytes = fs::file_size(file, gone);
    return {.sessions = distinct.size(),
            .videos = videos.size(),
            .videosLeftOut = fingerprints.size() - videos.size(),
            .bytes = gone ? 0 : bytes};
}

} // namespace framelens::app
