#pragma once

#include "framelens/core/picture.h"
#include "framelens/core/time.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens {

/// Frame N is the N-th decoded picture in presentation order, from 0.
using FrameNumber = int;

/// Where a video's picture really changes, as against being encoded again.
struct PictureChanges {
    /// The frames that differ from the last new one by more than encoder noise. Rising, from 0.
    std::vector<FrameNumber> newPictures;
    double tolerance = 0;     ///< The largest change that was taken for noise, in luma levels.
    double doubtfulShare = 0; ///< From 0 to 1: the frames too near the tolerance to be sure of.

    bool operator==(const PictureChanges&) const = default;
};

/// Every frame of a video, with what is needed to find it again.
struct VideoIndex {
    Size size;            ///< Upright.
    int quarterTurns = 0; ///< Clockwise turns that make a decoded frame upright.
    std::string codec;
    std::vector<Nanos> times;           ///< Since frame 0; never empty, never going back.
    std::vector<std::int64_t> stamps;   ///< Each frame's timestamp in the stream's own units.
    std::vector<FrameNumber> keyframes; ///< Where decoding can begin; empty if only at the start.
    bool verified = false; ///< Confirmed by decoding every frame, not only by reading packets.
    std::vector<std::string> warnings;
    /// Frames filmed in a real second, where the file is tagged as slow motion.
    std::optional<double> captureHz;
    std::optional<PictureChanges> changes; ///< None until the pictures have been compared.

    FrameNumber frameCount() const { return static_cast<FrameNumber>(times.size()); }

    /// The frame on screen at `time`: the last that is not later, or frame 0.
    FrameNumber frameAt(Nanos time) const;

    bool operator==(const VideoIndex&) const = default;
};

/// A video stays outside the library; this finds it and tells whether it is still the same.
struct Video {
    std::filesystem::path path; ///< Absolute.
    std::string fingerprint;
    VideoIndex index;

    bool operator==(const Video&) const = default;
};

/// A part of the upright picture, in fractions of its width and height, that steers the search
/// for scenes. If any area is watched, changes outside the watched ones are ignored.
struct Area {
    enum class Kind { Ignore, Watch };

    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    Kind kind = Kind::Ignore;

    auto operator<=>(const Area&) const = default;
};

enum class DedupMode { Md5, Ssim, Changes };

std::string_view dedupModeName(DedupMode mode);
std::optional<DedupMode> dedupModeNamed(std::string_view name);

struct DedupSettings {
    DedupMode mode = DedupMode::Changes;
    double threshold = 0.90; ///< The least SSIM that still matches.
    bool fullSize = false;   ///< Compare pictures without reducing them first.

    bool operator==(const DedupSettings&) const = default;
};

/// A video cut into blocks of frames that match their block's first frame.
struct Folding {
    DedupSettings settings;
    FrameNumber frameCount = 0;
    std::vector<FrameNumber> blockStarts; ///< Rising, from 0.

    /// The first and last frame of every block, in order.
    std::vector<FrameNumber> kept() const;

    bool operator==(const Folding&) const = default;
};

struct Thumbnail {
    FrameNumber frame = 0;
    Bytes jpeg; ///< Upright.

    bool operator==(const Thumbnail&) const = default;
};

/// What one pass over every frame finds.
struct VideoAnalysis {
    VideoIndex index; ///< Verified.
    Folding folding;
    std::vector<Thumbnail> thumbnails;
    std::vector<std::string> md5; ///< One per frame, if asked for.
    Bytes trace; ///< What the search for scenes reads, if asked for; see vision/trace.h.
};

} // namespace framelens
