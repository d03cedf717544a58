#include "ui/compare/runs/lockstep.h"

#include "ui/state/viewport.h"

namespace framelens::ui {

Lockstep::Lockstep(Viewport& view, std::vector<app::SceneClock> clocks)
    : Player(std::chrono::milliseconds(16)),
      m_view(view),
      m_clocks(std::move(clocks)),
      m_marks{Nanos{}} {
    for (const app::SceneClock& clock : m_clocks) {
        m_marks.push_back(clock.firstChange().value_or(Nanos{}));
        m_marks.push_back(clock.finish());
    }
    std::ranges::sort(m_marks);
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

std::optional<Nanos> Lockstep::begin() {
    m_playhead = m_view.cursor() < finish() ? m_view.cursor() : Nanos{};
    goTo(m_view, m_playhead);
    return m_playhead;
}

void Lockstep::tick() {
    m_playhead = std::min(finish(), clockTime());
    goTo(m_view, m_playhead);
    if (m_playhead == finish()) {
        pause();
    }
}

} // namespace framelens::ui
