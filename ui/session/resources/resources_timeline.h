#pragma once

#include "framelens/core/time.h"
#include "ui/session/timeline/session_timeline.h"

#include <vector>

namespace framelens::ui {

class ResourcesModel;
class SessionState;
struct TrackContent;

/// The frame rate, and a track for each group of counters.
class ResourcesTimeline : public SessionTimeline {
    Q_OBJECT

public:
    ResourcesTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops,
                      const ResourcesModel& model);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showGroups();
    void showReview();
    void markScenes(TrackContent& content, bool isNamed) const;

    SessionState& m_state;
    const ResourcesModel& m_model;
    Track* m_fpsTrack = nullptr;
    /// Those of a recording that is there for its response times, whose frame rate then gives way.
    std::vector<std::pair<QString, TimeRange>> m_scenes;
    std::vector<Track*> m_counterTracks;
};

} // namespace framelens::ui
