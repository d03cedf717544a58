#include "ui/picker/strip_cells.h"

#include <algorithm>
#include <numeric>

namespace framelens::ui {

StripCells::StripCells(FrameNumber frameCount) : m_frames(frameCount) {
    std::iota(m_frames.begin(), m_frames.end(), 0);
}

StripCells::StripCells(const Folding& folding) : m_frames(folding.kept()) {
    for (std::size_t cell = 1; cell < m_frames.size(); ++cell) {
        if (m_frames[cell] - m_frames[cell - 1] > 1) {
            m_folds.push_back({.first = m_frames[cell - 1] + 1, .last = m_frames[cell] - 1});
        }
    }
}

int StripCells::cellOf(FrameNumber frame) const {
    const auto after = std::ranges::upper_bound(m_frames, frame);
    return std::max(0, static_cast<int>(after - m_frames.begin()) - 1);
}

std::optional<Fold> StripCells::foldAround(FrameNumber frame) const {
    const auto fold = findFold(frame);
    return fold == m_folds.end() ? std::nullopt : std::optional(*fold);
}

void StripCells::toggle(FrameNumber frame) {
    const auto found = findFold(frame);
    if (found == m_folds.end()) {
        return;
    }
    Fold& fold = m_folds[found - m_folds.cbegin()];
    auto place = std::ranges::lower_bound(m_frames, fold.first);
    if (fold.isOpen) {
        m_frames.erase(place, place + fold.length());
    } else {
        place = m_frames.insert(place, fold.length(), 0);
        std::iota(place, place + fold.length(), fold.first);
    }
    fold.isOpen = !fold.isOpen;
}

std::vector<Fold>::const_iterator StripCells::findFold(FrameNumber frame) const {
    const auto fold = std::ranges::lower_bound(m_folds, frame - 1, {}, &Fold::last);
    return fold != m_folds.end() && frame >= fold->first - 1 ? fold : m_folds.end();
}

} // namespace framelens::ui
