#include "src/app/kept_videos.h"

#include "framelens/app/import.h"
#include "framelens/app/video.h"
#include "framelens/core/draft_file.h"
#include "framelens/core/text.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <set>

namespace framelens::app {

namespace fs = std::filesystem;

namespace {

/// All or nothing.
void copyVideo(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    DraftFile::removeAbandoned(to.parent_path());
    DraftFile draft(to);
    if (!fs::copy_file(from, draft.path(), fs::copy_options::overwrite_existing, error)) {
        throw Error({.file = from,
                     .cause = fmt::format("The video cannot be kept in {} ({}).",
                                          to.parent_path().string(), error.message()),
                     .remedy = "Make room there, or unpack the archive and import its folder."});
    }
    draft.commit();
}

/// The folder goes with its last video.
void deleteVideo(const fs::path& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
    fs::remove(file.parent_path(), ignored);
}

/// Nothing for a video that is the user's own file, or that damage keeps from being read.
std::optional<fs::path> keptVideoOf(const store::Library& library, SessionId id) {
    try {
        const std::shared_ptr<const Video> video = library.reload({.id = id}).video;
        std::error_code ignored;
        if (video && video->path.filename() == keptVideoName(*video) &&
            fs::equivalent(video->path.parent_path(), keptVideosFolder(library), ignored)) {
            return keptVideosFolder(library) / keptVideoName(*video);
        }
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

fs::path keptVideosFolder(const store::Library& library) {
    return library.file().string() + "-videos";
}

std::string keptVideoName(const Video& video) {
    std::string_view extension = ".video";
    for (const std::string_view known :
         {".mp4", ".mov", ".m4v", ".mkv", ".webm", ".avi", ".ts", ".h264", ".gif"}) {
        extension = asciiLower(video.path.extension().string()) == known ? known : extension;
    }
    const XXH128_hash_t hash = XXH3_128bits(video.fingerprint.data(), video.fingerprint.size());
    return fmt::format("{:016x}{:016x}{}", hash.high64, hash.low64, extension);
}

KeptVideo::KeptVideo(const store::Library& library, store::NewSession& incoming,
                     const importers::Unpacked& unpacked, const Task& task)
    : m_library(library), m_fingerprint(incoming.fingerprint) {
    std::shared_ptr<const Video>& video = incoming.content.session.video;
    if (!video || !unpacked.holds(video->path)) {
        return;
    }
    if (const std::optional<SessionId> known = library.find(m_fingerprint)) {
        const std::shared_ptr<const Video> stored = library.reload({.id = *known}).video;
        if (!stored || !videoFileProblem(*stored)) {
            return;
        }
    }
    task.checkpoint();
    Video kept = *video;
    kept.path = keptVideosFolder(library) / keptVideoName(kept);
    if (videoFileProblem(kept)) {
        std::error_code ignored;
        const bool replaces = fs::exists(kept.path, ignored);
        copyVideo(video->path, kept.path);
        m_copy = replaces ? fs::path() : kept.path;
    }
    video = std::make_shared<const Video>(std::move(kept));
}

KeptVideo::~KeptVideo() {
    try {
        if (!m_copy.empty() && !m_library.find(m_fingerprint)) {
            deleteVideo(m_copy);
        }
    } catch (const std::exception&) {
        return; // A library that cannot be asked may be using it.
    }
}

void removeSessions(store::Library& library, std::span<const SessionId> ids) {
    std::set<fs::path> unused;
    for (const SessionId id : ids) {
        if (const std::optional<fs::path> file = keptVideoOf(library, id)) {
            unused.insert(*file);
        }
        library.remove(id);
    }
    if (unused.empty()) {
        return;
    }
    for (const SessionSummary& other : library.list()) {
        if (other.hasVideo) {
            unused.erase(keptVideoOf(library, other.id).value_or(fs::path()));
        }
    }
    std::ranges::for_each(unused, deleteVideo);
}

} // namespace framelens::app
