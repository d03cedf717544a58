#pragma once

#include "src/vision/scenes/stage.h"

// What changed in each frame, with the noise taken out.
namespace framelens::vision::scenes {

/// Cells near each other that changed in one frame.
struct Patch {
    FrameNumber frame = 0;
    Box box;
    int cells = 0;      ///< That changed at least faintly.
    int plainCells = 0; ///< Those of them that changed plainly.
    int peak = 0;       ///< The largest step, in levels.
};

struct FrameActivity {
    double faintShare = 0; ///< Of the picture, noise included.
    bool stale = false;
};

struct Activity {
    std::vector<Patch> patches; ///< In the order of their frames.
    std::vector<FrameActivity> frames;
    bool shaky = false;
};

Activity measureActivity(const Stage& stage, const Task& task);

} // namespace framelens::vision::scenes
