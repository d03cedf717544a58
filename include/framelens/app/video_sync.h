#pragma once

#include "framelens/core/session.h"

#include <span>
#include <string>

// How a video lies on the ruler of its frame log.
namespace framelens::app {

/// The median step between frames; 0 for a single frame.
Nanos usualFrameStep(const VideoIndex& index);

/// Places the session's video by its frames' BOOTTIME, if the capture's clock can be joined to
/// that and no offset was stated. Where a join was to be expected, a warning says what prevents it.
void alignByDeviceTimes(Session& session, std::span<const Nanos> deviceTimes);

/// "on the phone's clock", "not lined up" and so on.
std::string alignmentText(VideoAlignment alignment);

/// "At -1.500 s, placed as stated"; empty unless the session has a video and a capture.
std::string videoPlacementText(const Session& session);

} // namespace framelens::app
