#include "ui/state/viewport.h"

#include <QSignalBlocker>

namespace framelens::ui {
namespace {

constexpr Nanos narrowestView = std::chrono::milliseconds(20);

Nanos scaled(Nanos time, double factor) {
    return fromSeconds(toSeconds(time) * factor);
}

} // namespace

template <typename T>
void Viewport::assign(T& field, const T& value, void (Viewport::*signal)()) {
    if (field != value) {
        field = value;
        (this->*signal)();
        Q_EMIT changed();
    }
}

void Viewport::reset(const ViewState& view, TimeRange span, FrameNumber frameCount) {
    const QSignalBlocker quiet(this);
    m_state = view;
    setBounds(span, frameCount);
}

void Viewport::setBounds(TimeRange span, FrameNumber frameCount) {
    const bool spanMoved = m_span != span;
    m_span = span;
    m_frameCount = frameCount;
    if (m_state.visible) {
        setVisible(*m_state.visible);
    } else if (spanMoved) {
        Q_EMIT visibleChanged();
    }
    setCursor(cursor());
    setSelection(selection());
    setFrame(frame());
}

void Viewport::setVisible(TimeRange range) {
    const Nanos length = std::max(range.length(), narrowestView);
    std::optional<TimeRange> visible; // None is "all of it", which outlasts a change of stream.
    if (length < m_span.length()) {
        const Nanos start = std::clamp(range.start, m_span.start, m_span.end - length);
        visible = TimeRange{start, start + length};
    }
    assign(m_state.visible, visible, &Viewport::visibleChanged);
}

void Viewport::zoom(double factor, Nanos about) {
    const TimeRange now = visible();
    if (now.empty()) {
        return;
    }
    factor = std::max(factor, toSeconds(narrowestView) / toSeconds(now.length()));
    about = std::clamp(about, now.start, now.end);
    setVisible(
        {about - scaled(about - now.start, factor), about + scaled(now.end - about, factor)});
}

void Viewport::pan(Nanos distance) {
    setVisible({visible().start + distance, visible().end + distance});
}

void Viewport::reveal(Nanos time) {
    pan(time - std::clamp(time, visible().start, visible().end));
}

void Viewport::setCursor(Nanos time) {
    assign(m_state.cursor, std::clamp(time, m_span.start, m_span.end), &Viewport::cursorChanged);
}

void Viewport::setSelection(std::optional<TimeRange> range) {
    if (range) {
        const auto [start, end] = std::minmax(range->start, range->end);
        const TimeRange inside = TimeRange{start, end}.clippedTo(m_span);
        range = inside.empty() ? std::nullopt : std::optional(inside);
    }
    assign(m_state.selection, range, &Viewport::selectionChanged);
}

void Viewport::setFrame(FrameNumber frame) {
    assign(m_state.frame, std::clamp(frame, 0, std::max(0, m_frameCount - 1)),
           &Viewport::frameChanged);
}

void Viewport::rotate() {
    assign(m_state.quarterTurns, (m_state.quarterTurns + 1) % 4, &Viewport::rotated);
}

void Viewport::setDedup(const DedupSettings& settings) {
    assign(m_state.dedup, settings, &Viewport::dedupChanged);
}

void Viewport::setPane(const std::string& pane) {
    assign(m_state.pane, pane, &Viewport::paneChanged);
}

} // namespace framelens::ui
