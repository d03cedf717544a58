#pragma once

#include "src/vision/scenes/tracks.h"

// Sorts what moves into what may be a touch, what may be content, and signs of waiting.
namespace framelens::vision::scenes {

/// Something small that begins on a still screen. Only what follows tells if it was a touch.
struct Touch {
    FrameNumber first = 0;
    FrameNumber last = 0;
    Box box;
    bool dot = false;      ///< Round and solid, as a touch dot or a dimmed icon.
    bool gentle = false;   ///< A tint, as a ripple or a highlight.
    bool animated = false; ///< It goes on, as a button that turns into a spinner.
};

/// A frame that may bring content.
struct Change {
    FrameNumber frame = 0;
    std::vector<Patch> patches;
    bool broad = false; ///< Too large for a touch.
    bool sharp = false; ///< It has a sharp step.
};

struct Spinner {
    FrameNumber first = 0;
    FrameNumber last = 0;
    bool centred = false;
};

/// Each in the order of its frames.
struct Events {
    std::vector<Touch> touches;
    std::vector<Change> changes;
    std::vector<Spinner> spinners;
    std::vector<FrameNumber> caretBlinks;
};

Events findEvents(const Stage& stage, const Activity& activity, const std::vector<Track>& tracks);

/// Whether a change is more than the dot, the ripple or the pressed look of this touch.
bool goesBeyond(const Stage& stage, const Change& change, const Touch& touch);

} // namespace framelens::vision::scenes
