#pragma once

#include "framelens/vision/trace.h"
#include "src/vision/scenes/stage.h"

// How far each cell moved from one frame to the next.
namespace framelens::vision::scenes {

/// In levels of luma: above an encoder's refining, and about the least that a ripple does.
inline constexpr int faintStep = 4;
/// Above dither and the sharpening at keyframes.
inline constexpr int plainStep = 12;

/// A frame that stirs this much of the picture is a keyframe, dither or a large change.
inline constexpr double stirredShare = 0.08;

struct Step {
    int cell = 0;
    int size = 0;
    bool plain = false; ///< By itself, or with the steps just before it, as in a slow fade.
};

/// Whether the picture is on the move from the start and much of the time, as when it is filmed.
bool isShaky(const Stage& stage, const Task& task);

class StepMeter {
public:
    /// For a shaky picture, it overlooks what a small shift or a change of exposure explains.
    StepMeter(const Stage& stage, const Glimpse& first, bool shaky);

    /// Takes every frame after the first. The result is valid until the next call.
    const std::vector<Step>& measure(const TraceReader& reader);

private:
    struct Drift {
        int from = 0;
        FrameNumber since = 0;
        FrameNumber lastMoved = 0;
    };

    void measureSteady(const TraceReader& reader);
    bool isLeftOverShake(int cell, int size, int texture);
    void measureShaky(const std::vector<std::uint8_t>& luma);

    const Stage& m_stage;
    bool m_shaky;
    bool m_steadied;
    std::vector<std::uint8_t> m_textureBefore;
    std::vector<std::uint8_t> m_before;
    std::vector<Drift> m_drifts;
    std::vector<Step> m_steps;
};

} // namespace framelens::vision::scenes
