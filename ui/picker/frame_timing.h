#pragma once

#include "framelens/core/video.h"

#include <optional>

// What a video's timestamps say, for stepping through it and describing it.
namespace framelens::ui {

/// The time since the frame before; none for the first frame, or for one that is not there.
std::optional<Nanos> gapBefore(const VideoIndex& index, FrameNumber frame);

/// Frames a second, if they all come at one pace but for the rounding of their timestamps.
std::optional<double> constantRate(const VideoIndex& index);

/// The frame on screen `distance` later, or earlier if negative. It is another frame if there is
/// one that way, however long the screen stood still.
FrameNumber frameAfter(const VideoIndex& index, FrameNumber frame, Nanos distance);

/// The nearest kept frame that way, or `frame` if there is none. Without a folding all are kept.
FrameNumber keptBefore(const Folding* folding, FrameNumber frame);
FrameNumber keptAfter(const Folding* folding, FrameNumber frame);

} // namespace framelens::ui
