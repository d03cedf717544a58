#pragma once

#include "framelens/core/video.h"
#include "framelens/vision/grey_image.h"

#include <array>
#include <deque>
#include <span>
#include <vector>

// Tells the frames that show a new picture from those that an encoder only coded again.
namespace framelens::vision {

/// How a frame differs from the one before, in luma levels of cells about 1/80 of its short side.
struct FrameStep {
    static constexpr int remembered = 3;

    float peak = 0;     ///< The largest change of a cell.
    float strength = 0; ///< The 4-norm over the cells, in which both a pan and a small object show.
    float drift = 0;    ///< The largest change of a cell over the last dozen frames.
    /// The cosine between this step and each before it, the latest first. A fade or a slow
    /// movement keeps its direction; noise does not.
    std::array<float, remembered> likeness{};
    /// Something moves with crisp edges, while what moved in a larger step just before rests.
    bool isLocal = false;
};

/// Measures a stream of frames. Holds one frame, and 28 bytes for each that it has seen.
class ChangeMeter {
public:
    void add(const ReducedFrame& frame);

    /// One for each frame; the first is all zeros.
    const std::vector<FrameStep>& steps() const { return m_steps; }

private:
    using Cells = std::vector<float>;

    struct Difference {
        Cells cells;
        float length = 0;
    };

    FrameStep stepTo(const Cells& cells);

    FrameView m_previous;
    std::deque<Cells> m_pictures;         ///< The latest first.
    std::deque<Difference> m_differences; ///< Likewise.
    std::vector<FrameStep> m_steps;
};

/// `steps` has one for each frame of `index`. docs/video-fps.md gives the rules.
PictureChanges judgeChanges(std::span<const FrameStep> steps, const VideoIndex& index);

} // namespace framelens::vision
