#pragma once

#include "ui/session/timeline/session_timeline.h"

namespace framelens::ui {

class Label;
class SessionState;

/// FPS, janks and frame times. Rows that the session cannot fill give their room to the others.
class FpsTimeline : public SessionTimeline {
    Q_OBJECT

public:
    FpsTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addTracks();
    void showReview();

    SessionState& m_state;
    TimelineRow* m_janks = nullptr;
    TimelineRow* m_frameTimes = nullptr;
    Label* m_sampledNote;
};

} // namespace framelens::ui
