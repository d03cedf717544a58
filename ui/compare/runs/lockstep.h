#pragma once

#include "framelens/app/alignment.h"
#include "ui/session/timeline/navigation.h"
#include "ui/widgets/player.h"

namespace framelens::ui {

/// Moves one cursor through several recordings, in real time since their taps. It plays up to
/// finish(), and from there begins again at the tap. Any other move pauses.
class Lockstep : public Player {
public:
    Lockstep(Viewport& view, std::vector<app::SceneClock> clocks);

    const std::vector<app::SceneClock>& clocks() const { return m_clocks; }
    /// When the slowest run ends.
    Nanos finish() const { return m_marks.back(); }

    /// To the nearest moment at which any recording begins a frame, so that none is skipped.
    void step(Direction direction);
    /// To the nearest tap, first change or end.
    void skip(Direction direction);

private:
    std::optional<Nanos> begin() override;
    void tick() override;

    Viewport& m_view;
    std::vector<app::SceneClock> m_clocks;
    std::vector<Nanos> m_marks; ///< In order, from the tap.
    Nanos m_playhead{};
};

} // namespace framelens::ui
