#pragma once

#include "framelens/core/annotations.h"

#include <QObject>

namespace framelens::ui {

/// Where the user is in the open session. Widgets change it and watch it instead of calling each
/// other. Every setter keeps its value inside the session, and signals only a real change.
class Viewport : public QObject {
    Q_OBJECT

public:
    /// Takes up a session's remembered view. Signals nothing: the caller announces the session.
    void reset(const ViewState& view, TimeRange span, FrameNumber frameCount);

    /// For a change of stream, or a corrected video index.
    void setBounds(TimeRange span, FrameNumber frameCount);

    const ViewState& state() const { return m_state; }

    /// All of the measured stream, in session time.
    TimeRange span() const { return m_span; }

    TimeRange visible() const { return m_state.visible.value_or(m_span); }
    void setVisible(TimeRange range);
    /// A factor under 1 zooms in. The moment `about` stays where it is on screen.
    void zoom(double factor, Nanos about);
    void pan(Nanos distance);
    /// Pans no more than it takes to show the moment.
    void reveal(Nanos time);

    Nanos cursor() const { return m_state.cursor; }
    void setCursor(Nanos time);

    std::optional<TimeRange> selection() const { return m_state.selection; }
    /// The ends may come in either order; an empty range is no selection.
    void setSelection(std::optional<TimeRange> range);

    /// The picker's video frame.
    FrameNumber frame() const { return m_state.frame; }
    void setFrame(FrameNumber frame);

    int quarterTurns() const { return m_state.quarterTurns; }
    void rotate();

    const DedupSettings& dedup() const { return m_state.dedup; }
    void setDedup(const DedupSettings& settings);

    const std::string& pane() const { return m_state.pane; }
    void setPane(const std::string& pane);

Q_SIGNALS:
    void visibleChanged();
    void cursorChanged();
    void selectionChanged();
    void frameChanged();
    void rotated();
    void dedupChanged();
    void paneChanged();
    /// Follows each of the above.
    void changed();

private:
    template <typename T>
    void assign(T& field, const T& value, void (Viewport::*signal)());

    ViewState m_state;
    TimeRange m_span;
    FrameNumber m_frameCount = 0;
};

} // namespace framelens::ui
