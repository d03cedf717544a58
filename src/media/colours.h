#pragma once

#include "framelens/core/colour_frame.h"
#include "src/media/ffmpeg.h"
#include "src/media/orientation.h"

namespace framelens::media {

/// Shares the pixels of 8-bit planar YUV, and converts any other format to RGB.
ColourFrame coloursOf(const AVFrame& frame, Orientation orientation);

} // namespace framelens::media
