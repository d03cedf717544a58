#pragma once

#include "framelens/core/time.h"
#include "ui/charts/timeline_view.h"

#include <vector>

namespace framelens::ui {

class DropEditor;
class MarkerEditor;
class ResourcesModel;
class SessionState;
class Track;
struct TrackContent;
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
    void markScenes(TrackContent& content, bool isNamed) const;

    SessionState& m_state;
    MarkerEditor& m_editor;
    const ResourcesModel& m_model;
    TimelineRow* m_strip;
    Track* m_fpsTrack = nullptr;
    /// Those of a recording that is there for its response times, whose frame rate then gives way.
    std::vector<std::pair<QString, TimeRange>> m_scenes;
    std::vector<Track*> m_counterTracks;
};

} // namespace framelens::ui
