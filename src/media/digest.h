#pragma once

#include "src/media/ffmpeg.h"

#include <string>

namespace framelens::media {

/// The digest that `ffmpeg -noautorotate -f framemd5` prints for this frame.
std::string md5Of(const AVFrame& frame);

} // namespace framelens::media
