#pragma once

#include "framelens/core/task.h"
#include "framelens/core/video.h"

#include <filesystem>

namespace framelens::media {

/// Whether the content is a video container, even a damaged one. Text, still pictures, sound
/// files and playlists are not. Never throws.
bool isVideo(const std::filesystem::path& file);

/// Lists the frames from the packets alone, or by decoding when their timestamps cannot be
/// trusted. Throws Error.
VideoIndex indexVideo(const std::filesystem::path& file, const Task& task = {});

} // namespace framelens::media
