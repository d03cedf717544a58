#include "ui/session/resources/resources_timeline.h"

#include "framelens/app/video_frames.h"
#include "ui/charts/track.h"
#include "ui/picker/picker_text.h"
#include "ui/session/fps/smoothness_tracks.h"
#include "ui/session/pictures/picture_strip.h"
#include "ui/session/resources/resource_tracks.h"
#include "ui/session/timeline/moment.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {
namespace {

constexpr int leastTrackHeight = 64;

} // namespace

ResourcesTimeline::ResourcesTimeline(Workbench& workbench, MarkerEditor& editor, DropEditor& drops,
                                     const ResourcesModel& model)
    : SessionTimeline(workbench, editor, drops, tr("Resources")),
      m_state(workbench.session()),
      m_model(model) {
    setObjectName("resourcesTimeline");
    const auto content = [this](const TimeScale& scale) {
        return fpsReferenceContent(m_state.review(), scale);
    };
    const auto readout = [this](Nanos time) { return momentAt(m_state.review(), time).fps; };
    m_fpsTrack = new Track(m_state.view(), tr("FPS"), {content, readout});
    m_fpsTrack->setMinimumHeight(leastTrackHeight);
    addTrack(m_fpsTrack, "fpsTrack", 1);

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
        m_counterTracks.back()->setMinimumHeight(leastTrackHeight);
        addTrack(m_counterTracks.back(), "track-" + toQt(first.traits().key), 1);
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
    invalidate();
}

void ResourcesTimeline::resizeEvent(QResizeEvent*) {
    strip().setFixedHeight(std::clamp(window()->height() / 18, 36, 64));
}

} // namespace framelens::ui
