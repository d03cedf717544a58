#include "ui/session/fps/fps_timeline.h"

#include "ui/charts/track.h"
#include "ui/session/drops/drop_lane.h"
#include "ui/session/fps/marker_editor.h"
#include "ui/session/fps/marker_lane.h"
#include "ui/session/fps/moment.h"
#include "ui/session/fps/picture_strip.h"
#include "ui/session/fps/refresh_lane.h"
#include "ui/session/fps/session_pictures.h"
#include "ui/session/fps/smoothness_tracks.h"
#include "ui/session/fps/timeline_commands.h"
#include "ui/state/workbench.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/qt_text.h"

#include <QLayout>

namespace framelens::ui {

FpsTimeline::FpsTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops)
    : TimelineView(workbench.view()),
      m_state(workbench.session()),
      m_editor(editor),
      m_strip(new PictureStrip(workbench)),
      m_sampledNote(caption(tr("This source logs the frame rate at intervals, not each frame, so "
                               "there are no janks or frame times to chart."))) {
    setObjectName("timeline");
    offerChartExport(*this, tr("Timeline"));
    setContextMenuPolicy(Qt::DefaultContextMenu);
    addRow(new MarkerLane(m_state, editor));
    addRow(m_strip);
    addRow(new DropLane(m_state.view(), drops));
    addTracks();
    addRow(new RefreshLane(m_state));
    m_sampledNote->setObjectName("sampledNote");
    m_sampledNote->setContentsMargins(TimelineRow::gutterWidth, theme::grid, 0, 0);
    layout()->addWidget(m_sampledNote);

    connect(&m_state, &SessionState::sessionChanged, this, &FpsTimeline::showReview);
    connect(&m_state, &SessionState::reviewChanged, this, &FpsTimeline::showReview);
    showReview();
}

void FpsTimeline::addTracks() {
    using Content = std::function<TrackContent(const app::Review&, const TimeScale&)>;
    using Readout = QString (*)(const Moment&);
    const auto add = [this](const char* name, const QString& title, int stretch,
                            const Content& content, Readout readout) {
        auto* track = new Track(
            m_state.view(), title,
            {[this, content](const TimeScale& scale) { return content(m_state.review(), scale); },
             [this, readout](Nanos time) { return readout(momentAt(m_state.review(), time)); }});
        track->setObjectName(name);
        offerChartExport(*track, title, layout()->itemAt(0)->widget());
        track->setContextMenuPolicy(Qt::NoContextMenu); // Leaves it to the timeline.
        addRow(track, stretch);
        return track;
    };
    add("fpsTrack", tr("FPS"), 5, fpsContent, [](const Moment& moment) { return moment.fps; });
    m_janks = add("jankTrack", tr("Janks / s"), 3, jankContent,
                  [](const Moment& moment) { return moment.janks; });
    m_frameTimes = add(
        "frameTimeTrack", tr("Frame time"), 5,
        [this](const app::Review& review, const TimeScale& scale) {
            return frameTimeContent(review, *m_state.envelope(), scale);
        },
        [](const Moment& moment) {
            return dotted({moment.frameTime, moment.isOrdinary ? QString() : moment.state});
        });
}

void FpsTimeline::showReview() {
    const auto& timeline = m_state.review().timeline;
    const bool isSampled = timeline && timeline->stream->isSampled();
    m_strip->setVisible(pictureSource(m_state.session()).has_value());
    m_janks->setVisible(!isSampled);
    m_frameTimes->setVisible(!isSampled);
    m_sampledNote->setVisible(isSampled);
    invalidate();
}

void FpsTimeline::resizeEvent(QResizeEvent*) {
    m_strip->setFixedHeight(std::clamp(height() / 10, 36, 72));
}

void FpsTimeline::contextMenuEvent(QContextMenuEvent* event) {
    showTimelineMenu(*this, m_editor, *event);
}

} // namespace framelens::ui
