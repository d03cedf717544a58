#pragma once

#include "framelens/core/video.h"
#include "src/media/demuxer.h"

namespace framelens::media {

/// Sets the capture rate of a file that is tagged as slow motion, and warns where the tag may not
/// be the whole truth. The index must have its times.
void noteSlowMotion(const Demuxer& demuxer, VideoIndex& index);

} // namespace framelens::media
