#pragma once

#include "framelens/vision/scene_search.h"
#include "src/vision/scenes/box.h"

#include <chrono>
#include <vector>

namespace framelens::vision::scenes {

using namespace std::chrono_literals;

/// A recording as every rule measures it: in real time, and in shares of the cells that count.
class Stage {
public:
    /// Throws Error if the trace is damaged or is not that of the index.
    explicit Stage(const Recording& recording);

    const Bytes& trace() const { return m_recording.trace; }
    const VideoIndex& index() const { return m_recording.index; }
    FrameNumber lastFrame() const { return index().frameCount() - 1; }

    /// Negative if `to` comes first.
    Nanos between(FrameNumber from, FrameNumber to) const { return m_times[to] - m_times[from]; }

    Size grid() const { return m_grid; }
    int cellCount() const { return m_grid.width * m_grid.height; }
    bool counts(int cell) const { return m_counts[cell] != 0; }
    double share(int cells) const { return cells * m_shareOfCell; }

    /// The part of the picture that the device's screen takes: all of it, unless narrowed.
    Box display() const { return m_display; }
    void narrowTo(const Box& display);

    /// Never true when the user watches an area, which may well be up there.
    bool inStatusBar(const Box& box) const { return box.bottom <= m_statusBarRows; }

    /// Where apps put logos and spinners.
    bool isCentred(const Box& box) const;

    Area areaOf(const Box& box) const;

private:
    Recording m_recording;
    std::vector<Nanos> m_times;
    Size m_grid;
    Box m_display;
    std::vector<std::uint8_t> m_counts;
    double m_shareOfCell = 0;
    int m_statusBarRows = 0;
};

} // namespace framelens::vision::scenes
