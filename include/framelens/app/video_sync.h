#pragma once

#include "framelens/core/video.h"

// How a video lies on the ruler of its frame log.
namespace framelens::app {

/// The median step between frames; 0 for a single frame.
Nanos usualFrameStep(const VideoIndex& index);

} // namespace framelens::app
