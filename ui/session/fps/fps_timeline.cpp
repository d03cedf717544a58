#include "ui/session/fps/fps_timeline.h"

#include "ui/charts/track.h"
#include "ui/session/fps/refresh_lane.h"
#include "ui/session/fps/smoothness_tracks.h"
#include "ui/session/pictures/picture_strip.h"
#include "ui/session/timeline/moment.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QLayout>

namespace framelens::ui {

FpsTimeline::FpsTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops)
    : SessionTimeline(workbench, editor, drops, tr("Timeline")),
      m_state(workbench.session()),
      m_sampledNote(caption(tr("This source logs the frame rate at intervals, not each frame, so "
                               "there are no janks or frame times to chart."))) {
    setObjectName("timeline");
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
        addTrack(track, name, stretch);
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
    m_janks->setVisible(!isSampled);
    m_frameTimes->setVisible(!isSampled);
    m_sampledNote->setVisible(isSampled);
    invalidate();
}

void FpsTimeline::resizeEvent(QResizeEvent*) {
    strip().setFixedHeight(std::clamp(height() / 10, 36, 72));
}

} // namespace framelens::ui
