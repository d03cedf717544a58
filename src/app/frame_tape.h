#pragma once

#include "framelens/core/colour_frame.h"
#include "framelens/core/video.h"

namespace framelens::app {

/// Holds a video's first frames without loss, as what changes from each to the next. Playing them
/// back is much quicker than decoding them again.
class FrameTape {
public:
    explicit FrameTape(std::size_t budget = std::size_t{128} << 20) : m_room(budget) {}

    /// The tape ends before the first frame that passes the budget in bytes, is not YUV, or is
    /// laid out unlike the one before.
    void add(const ColourFrame& frame);
    bool hasEnded() const { return m_hasEnded; }

    bool holds(FrameNumber frame) const { return frame >= 0 && frame < std::ssize(m_steps); }

    /// One that it holds. Quickest in rising order.
    ColourFrame play(FrameNumber frame);

private:
    std::size_t m_room;
    bool m_hasEnded = false;
    ColourFrame m_latest;
    Bytes m_scratch;
    std::vector<Bytes> m_steps;
    Bytes m_canvas; ///< The three planes after `m_played` steps.
    FrameNumber m_played = 0;
};

} // namespace framelens::app
