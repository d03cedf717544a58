#include "ui/state/picture_budget.h"

#include <algorithm>
#include <thread>

namespace framelens::ui {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

/// What is left beside the program itself and one running analysis.
constexpr std::size_t whole = 160 * megabyte;
constexpr std::size_t thumbnails = 12 * megabyte;
constexpr std::size_t leastLarge = 32 * megabyte;
constexpr std::size_t mostForThreads = 25 * megabyte;
constexpr unsigned mostThreads = 4;
/// For large pictures, for thumbnails, and for saving those of a new mark.
constexpr std::size_t decoderCount = 3;

/// What a decoder takes, in bytes for each pixel of a frame: its references, and for each thread a
/// frame with its tables.
constexpr std::size_t decoderBytesPerPixel = 8;
constexpr std::size_t threadBytesPerPixel = 3;

} // namespace

PictureBudget pictureBudget(Size frame) {
    const std::size_t pixels =
        std::max<std::size_t>(1, static_cast<std::size_t>(frame.width) * frame.height);
    const std::size_t useful = std::min(std::thread::hardware_concurrency() + 1, mostThreads);
    const std::size_t threads =
        std::clamp<std::size_t>(mostForThreads / (pixels * threadBytesPerPixel), 1, useful);
    const std::size_t decoders =
        pixels * (decoderCount * decoderBytesPerPixel + threads * threadBytesPerPixel);
    const std::size_t left = whole - std::min(whole, decoders + thumbnails);
    return {static_cast<int>(threads), std::max(left, leastLarge), thumbnails};
}

} // namespace framelens::ui
