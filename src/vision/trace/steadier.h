#pragma once

#include "src/vision/trace/exposure.h"
#include "src/vision/trace/shift_tracker.h"

#include <cstdint>

namespace framelens::vision {

/// Takes a hand-held camera's shake and flicker out of the cells, and tells from the first frames
/// whether there is any.
class Steadier {
public:
    enum class Verdict : std::uint8_t { Open, Filmed, NotFilmed };

    explicit Steadier(Size grid) : m_grid(grid) {}

    /// Takes every frame, in order.
    void add(const GreyImage& image);

    /// Those of the latest frame. Cells that shake has moved out of sight stay as last seen.
    const std::vector<Cell>& cells() const { return m_cells; }

    /// Never changes once it is not open.
    Verdict verdict() const { return m_verdict; }

private:
    void update(const std::vector<std::optional<Cell>>& seen);
    void judge(Shift before);

    Size m_grid;
    Size m_size;
    ShiftTracker m_tracker;
    ExposureMeter m_meter;
    std::vector<Cell> m_cells;
    std::vector<bool> m_leftOut; ///< The cells that shake has moved out of sight.
    Verdict m_verdict = Verdict::Open;
    int m_frames = 0;
    int m_stillFrames = 0;
    std::vector<Shift> m_jitters; ///< The steps in which the whole picture moved as one.
};

} // namespace framelens::vision
