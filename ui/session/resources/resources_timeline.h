#pragma once

#include "ui/charts/timeline_view.h"

#include <vector>

namespace framelens::ui {

class DropEditor;
class MarkerEditor;
class ResourcesModel;
class SessionState;
class Track;
class Workbench;

/// Markers, pictures, drops, the frame rate and a track for each group of counters, on one ruler.
class ResourcesTimeline : public TimelineView {
    Q_OBJECT

public:
    ResourcesTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops,
                      const ResourcesModel& model);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void addTrack(Track* track, const QString& name, const QString& title);
    void showGroups();
    void showReview();

    SessionState& m_state;
    MarkerEditor& m_editor;
    const ResourcesModel& m_model;
    TimelineRow* m_strip;
    std::vector<Track*> m_counterTracks;
};

} // namespace framelens::ui
