#pragma once

#include "framelens/core/video.h"

#include <optional>
#include <vector>

namespace framelens::ui {

/// The frames of a block between its first and its last, which are hidden unless it is open.
struct Fold {
    FrameNumber first = 0;
    FrameNumber last = 0;
    bool isOpen = false;

    int length() const { return last - first + 1; }
    bool contains(FrameNumber frame) const { return first <= frame && frame <= last; }

    bool operator==(const Fold&) const = default;
};

/// Which frames the strip shows, one a cell, as blocks are opened and folded.
class StripCells {
public:
    StripCells() = default;
    /// A cell for every frame.
    explicit StripCells(FrameNumber frameCount);
    /// Every block folded.
    explicit StripCells(const Folding& folding);

    int count() const { return static_cast<int>(m_frames.size()); }
    FrameNumber frameIn(int cell) const { return m_frames.at(cell); }

    /// The frame's cell or, for a hidden frame, the cell before its fold. Needs a cell.
    int cellOf(FrameNumber frame) const;

    /// The fold of the block that the frame is in, if that block has more than two frames.
    std::optional<Fold> foldAround(FrameNumber frame) const;

    /// Opens or folds that block.
    void toggle(FrameNumber frame);

private:
    std::vector<Fold>::const_iterator findFold(FrameNumber frame) const;

    std::vector<FrameNumber> m_frames; ///< Rising.
    std::vector<Fold> m_folds;         ///< Rising.
};

} // namespace framelens::ui
