#pragma once

#include "src/vision/scenes/restless.h"
#include "src/vision/scenes/screens.h"

#include <optional>

namespace framelens::vision::scenes {

/// Everything that has been measured of a recording.
struct Evidence {
    const Stage& stage;
    const Activity& activity;
    const std::vector<RestlessArea>& restless;
    const Events& events;
    const Screens& screens;
};

/// The changes that belong together, before its edges are placed and it is judged.
struct Draft {
    std::optional<Touch> touch;
    FrameNumber firstChange = 0;
    FrameNumber lastChange = 0;
    FrameNumber lastMovement = 0; ///< Where the run of changes that ends it began.
    bool broad = false;           ///< Some change of it is.
    Nanos moving{};               ///< Its length without the rests.
    Nanos doubtfulPause{};        ///< The longest on a screen that may have been the real end.
    std::optional<Nanos> strayChangeAfter; ///< How soon a broad change follows without a touch.

    FrameNumber start() const { return touch ? touch->first : firstChange; }
};

} // namespace framelens::vision::scenes
