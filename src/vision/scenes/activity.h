#pragma once

#include "src/vision/scenes/stage.h"

// What changed in each frame, with the noise taken out.
namespace framelens::vision::scenes {

/// In levels: a step that no dither, keyframe or tint reaches, and that text and pictures do.
inline constexpr int sharpStep = 40;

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
    bool shaky = false; ///< The picture is filmed, whether or not it could be steadied.
};

Activity measureActivity(const Stage& stage, const Task& task);

/// The screen of a phone that is shown within a border or a drawn device; else the whole picture.
Box findDisplay(const Stage& stage, const Activity& activity);

} // namespace framelens::vision::scenes
