#pragma once

#include "framelens/media/compact_frame.h"
#include "src/media/ffmpeg.h"
#include "src/media/orientation.h"

namespace framelens::media {

/// A copy of `frame` that is `size` when upright. It holds on to none of the decoder's memory.
CompactFrame compacted(const AVFrame& frame, Orientation orientation, Size size);

} // namespace framelens::media
