#pragma once

#include "framelens/core/picture.h"
#include "src/media/ffmpeg.h"

#include <string>

namespace framelens::media {

/// Every decoded byte, palette included.
std::array<PlaneView, 4> planesOf(const AVFrame& frame);

/// The digest that `ffmpeg -noautorotate -f framemd5` prints for this frame.
std::string md5Of(const AVFrame& frame);

} // namespace framelens::media
