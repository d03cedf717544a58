#pragma once

#include "framelens/app/alignment.h"
#include "ui/session/fps/navigation.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace framelens::ui {

/// Moves one cursor through several recordings, in real time since their taps.
class Lockstep : public QObject {
    Q_OBJECT

public:
    Lockstep(Viewport& view, std::vector<app::SceneClock> clocks);

    const std::vector<app::SceneClock>& clocks() const { return m_clocks; }
    /// When the slowest run ends.
    Nanos finish() const { return m_marks.back(); }

    /// To the nearest moment at which any recording begins a frame, so that none is skipped.
    void step(Direction direction);
    /// To the nearest tap, first change or end.
    void skip(Direction direction);

    bool isPlaying() const { return m_ticks.isActive(); }
    /// Plays up to finish(), and from there begins again at the tap. Any other move pauses.
    void toggle();
    void pause();
    void setSlowdown(int slowdown);

Q_SIGNALS:
    void playingChanged();

private:
    void tick();

    Viewport& m_view;
    std::vector<app::SceneClock> m_clocks;
    std::vector<Nanos> m_marks; ///< In order, from the tap.
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    Nanos m_playhead{};
    int m_slowdown = 1;
};

} // namespace framelens::ui
