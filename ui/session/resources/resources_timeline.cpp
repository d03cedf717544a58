#include "ui/session/resources/resources_timeline.h"

#include "framelens/app/video_frames.h"
#include "ui/charts/track.h"
#include "ui/picker/picker_text.h"
#include "ui/session/drops/drop_lane.h"
#include "ui/session/fps/marker_lane.h"
#include "ui/session/fps/moment.h"
#include "ui/session/fps/picture_strip.h"
#include "ui/session/fps/session_pictures.h"
#include "ui/session/fps/smoothness_tracks.h"
#include "ui/session/fps/timeline_commands.h"
#include "ui/session/resources/resource_tracks.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/qt_text.h"

#include <QLayout>

namespace framelens::ui {
namespace {

constexpr int leastTrackHeight = 80;

} // namespace

ResourcesTimeline::ResourcesTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops,
                                     const ResourcesModel& model)
    : TimelineView(workbench.view()),
      m_state(workbench.session()),
      m_editor(editor),
      m_model(model),
      m_strip(new PictureStrip(workbench)) {
    setObjectName("resourcesTimeline");
    offerChartExport(*this, tr("Resources"));
    setContextMenuPolicy(Qt::DefaultContextMenu);
    addRow(new MarkerLane(m_state, editor));
    addRow(m_strip);
    addRow(new DropLane(m_state.view(), drops));
    const auto content = [this](const TimeScale& scale) {
        return fpsReferenceContent(m_state.review(), scale);
    };
    const auto readout = [this](Nanos time) { return momentAt(m_state.review(), time).fps; };
    m_fpsTrack = new Track(m_state.view(), tr("FPS"), {content, readout});
    addTrack(m_fpsTrack, "fpsTrack", tr("FPS"));

    connect(&m_state, &SessionState::sessionChanged, this, &ResourcesTimeline::showReview);
    connect(&m_state, &SessionState::reviewChanged, this, &ResourcesTimeline::showReview);
    connect(&m_state, &SessionState::annotationsChanged, this, &ResourcesTimeline::showReview);
    connect(&model, &ResourcesModel::groupsChanged, this, &ResourcesTimeline::showGroups);
    connect(&model, &ResourcesModel::figuresChanged, this, [this] {
        if (!m_state.review().timeline) {
            invalidate(); // The model's own timeline has the exclusions.
        }
    });
    showReview();
}

void ResourcesTimeline::addTrack(Track* track, const QString& name, const QString& title) {
    track->setObjectName(name);
    track->setMinimumHeight(leastTrackHeight);
    offerChartExport(*track, title, layout()->itemAt(0)->widget());
    track->setContextMenuPolicy(Qt::NoContextMenu); // Leaves it to the timeline.
    addRow(track, 1);
}

void ResourcesTimeline::showGroups() {
    qDeleteAll(m_counterTracks);
    m_counterTracks.clear();
    for (const std::vector<std::size_t>& group : m_model.groups()) {
        const auto content = [this, group,
                              isFirst = m_counterTracks.empty()](const TimeScale& scale) {
            TrackContent made = resourceContent(m_model, group, m_model.timeline(), scale);
            markScenes(made, isFirst);
            return made;
        };
        const auto readout = [this, group](Nanos time) {
            QStringList levels;
            for (const std::size_t position : group) {
                levels << levelText(m_model.resources()[position], time);
            }
            return levels.count("–") == levels.size() ? QString() : dotted(levels);
        };
        const metrics::Resource& first = m_model.resources()[group.front()];
        const QString title = toQt(report::groupTitle(first));
        m_counterTracks.push_back(new Track(m_state.view(), title, {content, readout}));
        addTrack(m_counterTracks.back(), "track-" + toQt(first.traits().key), title);
    }
}

void ResourcesTimeline::markScenes(TrackContent& content, bool isNamed) const {
    if (m_scenes.empty()) {
        return;
    }
    // A picture that rests during a load is waiting for the app, which is anything but idle.
    const TimeRange* idle = m_state.review().timeline->idle.data();
    std::erase_if(content.stretches,
                  [idle](const Stretches& each) { return each.ranges.data() == idle; });
    for (const auto& [name, range] : m_scenes) {
        content.stretches.push_back(
            {isNamed ? name : QString(), theme::withAlpha(theme::colors().good, 0.1), {&range, 1}});
    }
}

void ResourcesTimeline::showReview() {
    const Session& session = m_state.session();
    m_scenes.clear();
    if (session.video && app::isTimedAlone(session, m_state.review())) {
        const app::VideoClock clock = app::videoClockOf(session);
        const std::vector<Nanos>& times = session.video->index.times;
        for (const Scene& scene : session.annotations.scenes) {
            if (isTimed(&scene) && scene.endFrame < std::ssize(times)) {
                m_scenes.emplace_back(toQt(scene.name),
                                      TimeRange{clock.toSession(times[scene.startFrame]),
                                                clock.toSession(times[scene.endFrame])});
            }
        }
    }
    m_fpsTrack->setVisible(m_model.showsFrameRate());
    m_strip->setVisible(pictureSource(m_state.session()).has_value());
    invalidate();
}

void ResourcesTimeline::resizeEvent(QResizeEvent*) {
    m_strip->setFixedHeight(std::clamp(window()->height() / 18, 36, 64));
}

void ResourcesTimeline::contextMenuEvent(QContextMenuEvent* event) {
    showTimelineMenu(*this, m_editor, *event);
}

} // namespace framelens::ui
