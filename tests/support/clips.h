#pragma once

#include "framelens/core/picture.h"
#include "framelens/core/video.h"

#include <filesystem>
#include <string>
#include <vector>

// Small videos for tests, made with the ffmpeg program. The file's extension picks the container.
namespace framelens::test {

using Arguments = std::vector<std::string>;

/// Runs ffmpeg without a shell, and throws if it fails.
void runFfmpeg(const Arguments& arguments);

struct ClipOptions {
    int frames = 48; ///< At most 4,096.
    int fps = 30;
    Size size{192, 96};
    std::string filter = "null"; ///< Such as "setpts=..." for a variable frame rate.
    Arguments output{"-c:v", "libx264", "-pix_fmt", "yuv420p", "-g", "12"};
};

/// The colour of the lower half of a numbered clip.
inline constexpr std::uint32_t numberedClipColour = 0xFFC83C1E;

/// Makes a clip whose upper half spells each frame's number in bars, and returns `file`.
std::filesystem::path makeNumberedClip(const std::filesystem::path& file,
                                       const ClipOptions& options = {});

/// The number in a frame of a numbered clip, at any size; -1 if the bars are not clear.
FrameNumber numberIn(const Picture& picture);

/// A launch in 90 frames of 144x256 at 30 FPS. The screen is still but for four changes.
struct LaunchClip {
    static constexpr int frames = 90;
    static constexpr FrameNumber touch = 15;   ///< A small dot appears on the home screen.
    static constexpr FrameNumber splash = 21;  ///< A splash screen replaces both.
    static constexpr FrameNumber blank = 45;   ///< An empty page follows.
    static constexpr FrameNumber content = 60; ///< The page fills, 1,500 ms after the touch.
};

std::filesystem::path makeLaunchClip(const std::filesystem::path& file);

} // namespace framelens::test
