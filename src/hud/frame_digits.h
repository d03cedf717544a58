#pragma once

#include "framelens/hud/readout.h"
#include "src/hud/frame.h"

namespace framelens::hud {

/// Turns live frames into the readings that come from them.
class FrameDigits {
public:
    /// Forgets the frames since the last refresh.
    void restart(Clock::time_point now);
    void add(const Frame& frame);

    /// If nothing was drawn since the last refresh, FRAME, MAX FPS and INV stay as they were.
    Readings refresh(Clock::time_point now, const Trace& retained, Nanos refreshPeriod);

private:
    Clock::time_point m_since;
    int m_frames = 0;
    int m_requests = 0;
    Nanos m_drawTime{0};
    Readings m_last;
};

} // namespace framelens::hud
