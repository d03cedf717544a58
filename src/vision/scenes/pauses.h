#pragma once

#include "src/vision/scenes/draft.h"

// The hardest question: when the screen stands still, is the app done or still loading?
namespace framelens::vision::scenes {

enum class Pause {
    Loading,  ///< The change that follows belongs to the scene.
    Doubtful, ///< It probably does.
    Done,
};

/// Judges the time from a draft's last change to the next, which has no touch of its own.
Pause judgePause(const Evidence& evidence, const Draft& draft, const Change& next);

/// Whether this is the user's next touch, and not a small piece of the draft's content.
bool interrupts(const Evidence& evidence, const Draft& draft, const Touch& touch,
                const Change& reaction);

} // namespace framelens::vision::scenes
