#pragma once

#include <array>
#include <filesystem>

namespace framelens::test {

/// Copies an MP4 to turned.mp4 beside it, with a, b, c and d in the display matrix of its track.
/// FFmpeg's own way to do so differs between its versions.
std::filesystem::path withMatrix(const std::filesystem::path& file,
                                 const std::array<int, 4>& matrix);

} // namespace framelens::test
