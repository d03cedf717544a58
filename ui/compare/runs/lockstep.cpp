#include "ui/compare/runs/lockstep.h"

#include "ui/state/viewport.h"

namespace framelens::ui {

Lockstep::Lockstep(Viewport& view, std::vector<app::SceneClock> clocks)
    : m_view(view), m_clocks(std::move(clocks)), m_marks{Nanos{}} {
    for (const app::SceneClock& clock : m_clocks) {
        m_marks.push_back(clock.firstChange().value_or(Nanos{}));
        m_marks.push_back(clock.finish());
    }
    std::ranges::sort(m_marks);
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(std::chrono::milliseconds(16));
    connect(&m_ticks, &QTimer::timeout, this, &Lockstep::tick);
    connect(&view, &Viewport::cursorChanged, this, [this] {
        if (m_view.cursor() != m_playhead) {
            pause();
        }
    });
}

void Lockstep::step(Direction direction) {
    pause();
    const std::optional<Nanos> time = direction == Direction::Forward
                                          ? app::nextFrameTime(m_clocks, m_view.cursor())
                                          : app::previousFrameTime(m_clocks, m_view.cursor());
    if (time && *time >= m_view.span().start && *time <= m_view.span().end) {
        goTo(m_view, *time);
    }
}

void Lockstep::skip(Direction direction) {
    pause();
    if (direction == Direction::Forward) {
        const auto next = std::ranges::upper_bound(m_marks, m_view.cursor());
        goTo(m_view, next == m_marks.end() ? m_view.cursor() : *next);
    } else {
        const auto here = std::ranges::lower_bound(m_marks, m_view.cursor());
        goTo(m_view, here == m_marks.begin() ? m_view.cursor() : *(here - 1));
    }
}

void Lockstep::toggle() {
    if (isPlaying()) {
        pause();
        return;
    }
    m_playhead = m_view.cursor() < finish() ? m_view.cursor() : Nanos{};
    goTo(m_view, m_playhead);
    m_sinceTick.start();
    m_ticks.start();
    Q_EMIT playingChanged();
}

void Lockstep::pause() {
    if (isPlaying()) {
        m_ticks.stop();
        Q_EMIT playingChanged();
    }
}

void Lockstep::setSlowdown(int slowdown) {
    m_slowdown = slowdown;
}

void Lockstep::tick() {
    m_playhead = std::min(finish(), m_playhead + Nanos(m_sinceTick.nsecsElapsed() / m_slowdown));
    m_sinceTick.start();
    goTo(m_view, m_playhead);
    if (m_playhead == finish()) {
        pause();
    }
}

} // namespace framelens::ui
