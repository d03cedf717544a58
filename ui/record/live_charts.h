#pragma once

#include "ui/state/viewport.h"

#include <QWidget>

#include <memory>

namespace framelens::ui {

class Label;
class TimelineView;
class Track;
struct LiveScene;
struct TimeScale;
struct TrackContent;

/// The latest minute of a recording: markers, frame rate, frame times and as many counters as fit.
class LiveCharts : public QWidget {
public:
    LiveCharts();
    ~LiveCharts() override;

    /// Null shows no charts.
    void setScene(std::shared_ptr<const LiveScene> scene);

private:
    void arrangeCounters();
    TrackContent counterContent(std::size_t track, const TimeScale& scale) const;

    std::shared_ptr<const LiveScene> m_scene;
    Viewport m_view;
    TimelineView* m_timeline;
    Label* m_nothingYet;
    std::vector<std::vector<std::size_t>> m_groups; ///< Of resources, one for each counter track.
    std::vector<Track*> m_counterTracks;
};

} // namespace framelens::ui
