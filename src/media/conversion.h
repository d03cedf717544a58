#pragma once

#include "framelens/core/picture.h"
#include "src/media/ffmpeg.h"
#include "src/media/orientation.h"

#include <optional>

namespace framelens::media {

enum class Detail {
    Full,
    Quick, ///< Makes RGB with coarser rounding, and without smoothing the colour planes.
    Draft, ///< Reads only some of the rows when reducing a lot.
};

/// Whether luma runs from 0 to 255, not from 16 to 235.
bool isFullRange(const AVFrame& frame);

/// The matrix of the frame's YUV, or of the YUV that `convert` makes of an RGB frame.
AVColorSpace matrixOf(const AVFrame& frame);

/// A frame with room for its pixels.
FramePtr blankFrame(AVPixelFormat format, Size size);

/// A full-range copy in another format and size. Throws Error for a format it cannot read.
FramePtr convert(const AVFrame& frame, AVPixelFormat format, Size size,
                 Detail detail = Detail::Full);

/// With square pixels.
Size uprightSize(const AVFrame& frame, Orientation orientation);

Picture uprightPicture(const AVFrame& frame, Orientation orientation, std::optional<Size> limit,
                       Detail detail = Detail::Full);

} // namespace framelens::media
