#pragma once

#include "framelens/core/time.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>
#include <optional>

namespace framelens::ui {

/// A clock that can be paused and slowed. A subclass moves something after it at each tick.
class Player : public QObject {
    Q_OBJECT

public:
    /// How many times slower than real time each speed is.
    static constexpr std::array slowdowns{1, 2, 4, 8};

    bool isPlaying() const { return m_ticks.isActive(); }
    void toggle();
    void pause();

    int slowdown() const { return m_slowdown; }
    /// Kept within the slowdowns.
    void setSlowdown(int slowdown);

Q_SIGNALS:
    /// It began or stopped playing, or has another speed.
    void changed();

protected:
    explicit Player(std::chrono::milliseconds tickInterval);

    /// Goes to where playing begins, and returns that time; none if there is nothing to play.
    virtual std::optional<Nanos> begin() = 0;
    virtual void tick() = 0;
    /// Undoes what only playing needs.
    virtual void end() {}

    Nanos clockTime() const;
    void setClock(Nanos time);

private:
    QTimer m_ticks;
    QElapsedTimer m_sinceSet;
    Nanos m_setTo{};
    int m_slowdown = 1;
};

} // namespace framelens::ui
