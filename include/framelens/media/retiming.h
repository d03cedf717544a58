#pragma once

#include "framelens/core/video.h"

#include <filesystem>

namespace framelens::media {

/// Copies the pictures of `file`, undecoded, to an MP4 in which the frame that is on screen at
/// `time` begins only then; every other frame keeps its place. A screen recording has no frame
/// while the screen is still, and this gives such a moment one. `index` is the file's, and `time`
/// lies before its last frame. Throws Error.
void copyWithFrameAt(const std::filesystem::path& file, const VideoIndex& index, Nanos time,
                     const std::filesystem::path& copy);

} // namespace framelens::media
