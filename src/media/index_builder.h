#pragma once

#include "framelens/core/video.h"
#include "src/media/decoder.h"

#include <vector>

namespace framelens::media {

/// What a packet or a decoded frame says about its time.
struct FrameStamp {
    std::int64_t pts = AV_NOPTS_VALUE;
    std::int64_t estimate = AV_NOPTS_VALUE; ///< FFmpeg's best guess, for when `pts` is unusable.
    bool key = false;
};

/// Whether every frame has a timestamp, later than the one before, that can serve as its name.
bool stampsIdentifyFrames(const std::vector<FrameStamp>& frames);

/// An unverified index of `frames`, which are in presentation order and begin with `first`.
/// It lists keyframes only if a frame can be found by seeking; else readers count from the start.
VideoIndex buildIndex(const Decoder& decoder, const AVFrame& first,
                      const std::vector<FrameStamp>& frames);

} // namespace framelens::media
