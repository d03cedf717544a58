#pragma once

#include "src/vision/scenes/tracks.h"

namespace framelens::vision::scenes {

/// A place that keeps changing until the recording ends.
struct RestlessArea {
    Box box;
    FrameNumber since = 0;
};

/// Sets the kind of every track, and returns the places that never settle.
std::vector<RestlessArea> markRestless(const Stage& stage, const Activity& activity,
                                       std::vector<Track>& tracks);

} // namespace framelens::vision::scenes
