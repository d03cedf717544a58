#pragma once

#include "ui/state/job_queue.h"
#include "ui/widgets/readout_view.h"

namespace framelens::ui {

class SessionState;

/// The readout of the frames that lead up to the cursor. Whether it is shown is remembered.
class CursorReadout : public ReadoutView {
    Q_OBJECT

public:
    CursorReadout(SessionState& state, QWidget* parent);

    /// False without frames, and for a recording that is there for its response times.
    static bool suits(const SessionState& state);

    void toggle();
    /// Takes up a choice that was made in another pane.
    void followChoice();

Q_SIGNALS:
    /// It has been shown, hidden or resized.
    void roomChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSession();
    void showCursor();

    SessionState& m_state;
    /// None until the session's counters are asked for.
    std::optional<std::vector<metrics::Resource>> m_resources;
    JobQueue m_preparing{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
