#pragma once

#include "framelens/core/time.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>

namespace framelens::ui {

class PictureLoader;
class SessionState;

/// Moves the cursor in real time, and the view after it. It only goes to moments whose picture is
/// ready, so picture and charts never disagree: late pictures are skipped, and a decoder that
/// cannot keep up slows the clock. Any other move of the cursor pauses it.
class SessionPlayer : public QObject {
    Q_OBJECT

public:
    /// How many times slower than real time each speed is.
    static constexpr std::array slowdowns{1, 2, 4, 8};

    /// While it plays, it is the one to tell `pictures` what to load.
    SessionPlayer(SessionState& state, PictureLoader& pictures);

    bool isPlaying() const { return m_ticks.isActive(); }
    /// From the end it begins again at the start.
    void toggle();
    void pause();

    int slowdown() const { return m_slowdown; }
    /// Kept within the slowdowns.
    void setSlowdown(int slowdown);

Q_SIGNALS:
    void changed();

protected:
    /// Keeps a pointer that merely passes over the charts from taking the cursor.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tick();
    Nanos latestReady(Nanos due);
    void moveTo(Nanos time);
    void startClock(Nanos from);
    Nanos clockTime() const;

    SessionState& m_state;
    PictureLoader& m_pictures;
    QTimer m_ticks;
    QElapsedTimer m_clock;
    Nanos m_from{};   ///< The session time when the clock was started.
    Nanos m_cursor{}; ///< The last that this went to; any other is the user's move.
    int m_slowdown = 1;
};

} // namespace framelens::ui
