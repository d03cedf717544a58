#pragma once

#include "src/vision/scenes/activity.h"

// Follows patches through time, to tell what happens once from what keeps happening.
namespace framelens::vision::scenes {

/// The most of the picture that a pressed row, a spinner or an animated logo takes.
inline constexpr double smallShare = 0.1;

/// A change over more of the picture than a banner or a video takes is a new screen.
inline constexpr double wideShare = 0.45;

/// Patches of like size that follow each other closely in one place.
struct Track {
    enum class Kind {
        Passing,  ///< A touch, or content.
        Animated, ///< A spinner, a badge, a video in a page.
        Periodic, ///< One beat of a caret, a clock or a carousel.
    };

    std::vector<int> patches; ///< Places in Activity::patches.
    FrameNumber first = 0;
    FrameNumber last = 0;
    Box box;
    int mostCells = 0; ///< In one patch.
    bool small = false;
    bool onNewScreen = false; ///< It begins on the heels of a wide change.
    Kind kind = Kind::Passing;
};

/// In the order in which they begin. Every patch is in one.
std::vector<Track> followPatches(const Stage& stage, const Activity& activity);

} // namespace framelens::vision::scenes
