#pragma once

#include "framelens/core/video.h"

#include <filesystem>
#include <memory>

namespace framelens::app {

/// A video that may have been unpacked to a temporary file, and that people know as `shown`.
std::shared_ptr<const Video> temporaryVideo(Video video, std::filesystem::path shown);

/// The path to print: that given to temporaryVideo(), else the video's own.
std::filesystem::path shownPathOf(const std::shared_ptr<const Video>& video);

} // namespace framelens::app
