#include "tests/support/clips.h"

#include "tests/support/temp_folder.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <functional>
#include <stdexcept>

namespace framelens::test {
namespace {

constexpr int barCount = 12;
constexpr std::uint32_t black = 0xFF000000;
constexpr std::uint32_t white = 0xFFFFFFFF;

void fill(Picture& picture, int left, int top, Size size, std::uint32_t colour) {
    for (int y = top; y < top + size.height; ++y) {
        std::fill_n(picture.pixels.data() + y * picture.size.width + left, size.width, colour);
    }
}

void paintNumber(Picture& picture, FrameNumber frame) {
    const auto [width, height] = picture.size;
    fill(picture, 0, 0, picture.size, numberedClipColour);
    for (int bar = 0; bar < barCount; ++bar) {
        const int left = bar * width / barCount;
        const int right = (bar + 1) * width / barCount;
        fill(picture, left, 0, {right - left, height / 2}, (frame >> bar & 1) != 0 ? white : black);
    }
}

void paintLaunch(Picture& picture, FrameNumber frame) {
    if (frame < LaunchClip::splash) {
        fill(picture, 0, 0, picture.size, 0xFF203050);
        fill(picture, 48, 96, {48, 48}, 0xFF2060C0);
        if (frame >= LaunchClip::touch) {
            fill(picture, 68, 116, {8, 8}, white);
        }
    } else if (frame < LaunchClip::blank) {
        fill(picture, 0, 0, picture.size, 0xFF2060C0);
        fill(picture, 56, 112, {32, 32}, white);
    } else {
        fill(picture, 0, 0, picture.size, white);
        for (int row = 0; frame >= LaunchClip::content && row < 7; ++row) {
            fill(picture, 12, 20 + 32 * row, {120 - 10 * row, 14}, 0xFF404040);
        }
    }
}

std::filesystem::path makeClip(const std::filesystem::path& file, const ClipOptions& options,
                               const std::function<void(Picture&, FrameNumber)>& paint) {
    const TempFolder folder;
    const auto [width, height] = options.size;
    std::ofstream raw(folder / "frames", std::ios::binary);
    Picture picture{options.size, std::vector<std::uint32_t>(width * height)};
    for (FrameNumber frame = 0; frame < options.frames; ++frame) {
        paint(picture, frame);
        raw.write(reinterpret_cast<const char*>(picture.pixels.data()), 4 * width * height);
    }
    raw.close();

    Arguments arguments{"-f",          "rawvideo",
                        "-pix_fmt",    "rgb32",
                        "-video_size", std::to_string(width) + "x" + std::to_string(height),
                        "-framerate",  std::to_string(options.fps),
                        "-i",          folder / "frames",
                        "-vf",         options.filter,
                        "-fps_mode",   "passthrough"};
    arguments.insert(arguments.end(), options.output.begin(), options.output.end());
    arguments.push_back("file:" + file.string());
    runFfmpeg(arguments);
    return file;
}

} // namespace

void runFfmpeg(const Arguments& arguments) {
    Arguments words{"ffmpeg", "-nostdin", "-y", "-loglevel", "error"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) {
        argv.push_back(word.data());
    }
    argv.push_back(nullptr);

    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, argv[0], nullptr, nullptr, argv.data(), environ) != 0) {
        throw std::runtime_error("The tests need the ffmpeg program.");
    }
    if (waitpid(child, &status, 0) != child || status != 0) {
        throw std::runtime_error("ffmpeg could not make " + arguments.back());
    }
}

std::filesystem::path makeNumberedClip(const std::filesystem::path& file,
                                       const ClipOptions& options) {
    return makeClip(file, options, paintNumber);
}

FrameNumber numberIn(const Picture& picture) {
    const auto [width, height] = picture.size;
    FrameNumber number = 0;
    for (int bar = 0; bar < barCount; ++bar) {
        const int x = (2 * bar + 1) * width / (2 * barCount);
        const std::uint32_t green = picture.pixels.at(height / 4 * width + x) >> 8 & 0xFF;
        if (green > 40 && green < 215) {
            return -1;
        }
        number |= (green > 128 ? 1 : 0) << bar;
    }
    return number;
}

std::filesystem::path makeLaunchClip(const std::filesystem::path& file) {
    return makeClip(file, {.frames = LaunchClip::frames, .size = {144, 256}}, paintLaunch);
}

} // namespace framelens::test
