#include "src/media/slow_motion.h"

#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

#include <algorithm>
#include <charconv>
#include <fstream>

namespace framelens::media {
namespace {

/// Ordinary recordings carry the tag too, with a rate that the camera may have fallen short of.
constexpr double leastSlowdown = 1.5;
constexpr double slowestCaptureHz = 90;

std::optional<double> taggedCaptureHz(const Demuxer& demuxer) {
    const std::string_view text = demuxer.tag("com.android.capture.fps");
    double hz = 0;
    std::from_chars(text.data(), text.data() + text.size(), hz);
    return hz >= slowestCaptureHz && hz <= fastestCaptureHz ? std::optional(hz) : std::nullopt;
}

/// Samsung cameras append a directory, ending in "SEFT", that lists the parts to play slowly.
bool hasSamsungSegments(const std::filesystem::path& file) {
    constexpr std::streamoff tailBytes = 4096;
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    const std::streamoff length = std::clamp<std::streamoff>(stream.tellg(), 0, tailBytes);
    std::string tail(static_cast<std::size_t>(length), '\0');
    stream.seekg(-length, std::ios::end).read(tail.data(), length);
    return tail.ends_with("SEFT") && tail.find("SlowMotion_") != std::string::npos;
}

} // namespace

void noteSlowMotion(const Demuxer& demuxer, VideoIndex& index) {
    const std::optional<double> tagged = taggedCaptureHz(demuxer);
    if (tagged && *tagged >= leastSlowdown * storedRate(index).value_or(*tagged)) {
        index.captureHz = tagged;
    }
    if (hasSamsungSegments(demuxer.file())) {
        const std::string assumed = index.captureHz
                                        ? numberText(*index.captureHz) + " FPS throughout"
                                        : "that it plays in real time";
        index.warnings.push_back("This Samsung slow-motion video may change speed on the way. Set "
                                 "the capture rate of the part that you time, or times assume " +
                                 assumed + ".");
    }
}

} // namespace framelens::media
