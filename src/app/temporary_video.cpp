#include "framelens/app/temporary_video.h"

#include <utility>

namespace framelens::app {
namespace {

/// As the deleter, it goes with every copy of the pointer, and is no part of what is stored.
struct ShownAs : std::default_delete<const Video> {
    std::filesystem::path path;
};

} // namespace

std::shared_ptr<const Video> temporaryVideo(Video video, std::filesystem::path shown) {
    return {new Video(std::move(video)), ShownAs{{}, std::move(shown)}};
}

std::filesystem::path shownPathOf(const std::shared_ptr<const Video>& video) {
    const ShownAs* shown = std::get_deleter<ShownAs>(video);
    return shown != nullptr ? shown->path : video->path;
}

} // namespace framelens::app
