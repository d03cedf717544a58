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

/// The range is selected on the FPS pane, with a margin on either side.
ViewState viewOf(const Session& session, TimeRange range, std::optional<Nanos> cursor) {
    const Nanos margin = (range.end - range.start) / 4;
    ViewState view = session.view;
    view.pane = "fps";
    view.selection = range;
    view.visible = TimeRange{range.start - margin, range.end + margin};
    view.cursor = cursor && *cursor >= range.start && *cursor <= range.end ? *cursor : range.start;
    return view;
}

} // namespace

BundleReport exportBundle(store::Library& library, std::span<const SessionId> ids,
                          const fs::path& file, const BundleOptions& options, const Task& task) {
    if (ids.empty()) {
        throw Error({.cause = "There is no session to export.", .remedy = "Choose at least one."});
    }
    requireNoInput(library, file);
    const std::set<SessionId> distinct(ids.begin(), ids.end());
    if (options.range && distinct.size() > 1) {
        throw Error({.cause = "A range is of one session.", .remedy = "Choose only one."});
    }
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
    std::optional<std::size_t> screenshots;
    if (options.range) {
        const ViewState view = viewOf(library.load(ids.front()), *options.range, options.cursor);
        screenshots = store::Bundle::writeExcerpt(library, ids.front(), *options.range, view,
                                                  videos, file, task);
    } else {
        store::Bundle::write(library, std::vector(distinct.begin(), distinct.end()), videos, file,
                             task, options.cover);
    }
    std::error_code gone;
    const std::uintmax_t bytes = fs::file_size(file, gone);
    return {.sessions = distinct.size(),
            .videos = videos.size(),
            .videosLeftOut = fingerprints.size() - videos.size(),
            .bytes = gone ? 0 : bytes,
            .screenshots = screenshots};
}

} // namespace framelens::app
