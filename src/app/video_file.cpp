#include "framelens/media/video_file.h"

#include "framelens/app/video.h"
#include "framelens/core/error.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <fstream>

namespace framelens::app {
namespace {

/// The size and a hash of both ends. They hold a video's header and index, so the rest need
/// not be read.
std::string fingerprintOf(const std::filesystem::path& file) {
    constexpr std::uintmax_t endBytes = 1 << 20;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (!error) {
        const auto part = static_cast<std::streamsize>(std::min(size, endBytes));
        std::string ends(2 * part, '\0');
        std::ifstream stream(file, std::ios::binary);
        if (stream.read(ends.data(), part).seekg(-part, std::ios::end).read(&ends[part], part)) {
            return fmt::format("{}-{:016x}", size, XXH3_64bits(ends.data(), ends.size()));
        }
    }
    throw Error({.file = file,
                 .cause = "The video cannot be read.",
                 .remedy = "Check its path, and that you are allowed to read it."});
}

} // namespace

Video openVideo(const std::filesystem::path& file, const Task& task) {
    VideoIndex index = media::indexVideo(file, task);
    return {std::filesystem::absolute(file), fingerprintOf(file), std::move(index)};
}

void requireVideoFile(const Video& video) {
    std::error_code ignored;
    if (!std::filesystem::exists(video.path, ignored)) {
        throw Error({.file = video.path,
                     .cause = "The video has been moved or deleted.",
                     .remedy = "Put it back, or relink the session to its new place."});
    }
    if (fingerprintOf(video.path) != video.fingerprint) {
        throw Error({.file = video.path,
                     .cause = "The file has changed, and is no longer the video that was imported.",
                     .remedy = "Relink the session to the original, or import this one anew."});
    }
}

std::optional<Problem> videoFileProblem(const Video& video) {
    try {
        requireVideoFile(video);
        return std::nullopt;
    } catch (const Error& failure) {
        return failure.problem();
    }
}

const Video& videoOf(const Session& session) {
    if (!session.video) {
        throw Error({.cause = "The session has no video.",
                     .remedy = "Choose a session that was imported with a screen recording."});
    }
    return *session.video;
}

void relinkVideo(store::Library& library, const Session& session,
                 const std::filesystem::path& file) {
    const Video& video = videoOf(session);
    if (fingerprintOf(file) != video.fingerprint) {
        throw Error({.file = file,
                     .cause = "This is not the session's video.",
                     .remedy = fmt::format("Choose the file that was imported as {}, unedited.",
                                           video.path.filename().string())});
    }
    library.setVideoPath(session.id, std::filesystem::absolute(file));
}

} // namespace framelens::app
