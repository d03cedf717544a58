#include "ui/widgets/player.h"

#include <algorithm>

namespace framelens::ui {

Player::Player(std::chrono::milliseconds tickInterval) {
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(tickInterval);
    connect(&m_ticks, &QTimer::timeout, this, &Player::tick);
}

void Player::toggle() {
    if (isPlaying()) {
        pause();
    } else if (const std::optional<Nanos> from = begin()) {
        setClock(*from);
        m_ticks.start();
        Q_EMIT changed();
    }
}

void Player::pause() {
    if (isPlaying()) {
        m_ticks.stop();
        end();
        Q_EMIT changed();
    }
}

void Player::setSlowdown(int slowdown) {
    if (isPlaying()) {
        setClock(clockTime());
    }
    m_slowdown = std::clamp(slowdown, slowdowns.front(), slowdowns.back());
    Q_EMIT changed();
}

Nanos Player::clockTime() const {
    return m_setTo + Nanos(m_sinceSet.nsecsElapsed() / m_slowdown);
}

void Player::setClock(Nanos time) {
    m_setTo = time;
    m_sinceSet.start();
}

} // namespace framelens::ui
