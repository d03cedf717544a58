#pragma once

#include "ui/charts/timeline_view.h"

namespace framelens::ui {

class DropEditor;
class Label;
class MarkerEditor;
class SessionState;
class Workbench;

/// Markers, pictures, drops, FPS, janks and frame times on one ruler. Rows that the session cannot
/// fill give their room to the others.
class FpsTimeline : public TimelineView {
    Q_OBJECT

public:
    FpsTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void addTracks();
    void showReview();

    SessionState& m_state;
    MarkerEditor& m_editor;
    TimelineRow* m_strip;
    TimelineRow* m_janks = nullptr;
    TimelineRow* m_frameTimes = nullptr;
    Label* m_sampledNote;
};

} // namespace framelens::ui
