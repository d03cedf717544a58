#include "ui/picker/load/load_state.h"

#include "framelens/app/ensure_load.h"
#include "ui/picker/picker_text.h"
#include "ui/picker/scene_editor.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>
#include <numeric>

namespace framelens::ui {
namespace {

std::shared_ptr<const ShownLoad> loadToShow(store::Library& library, const Session& session,
                                            const app::LoadSpan& span, const Task& task) {
    auto shown = std::make_shared<ShownLoad>();
    shown->load = app::ensureLoad(library, session, span, task);
    shown->origin = app::loadRangeOf(session, span).start;
    app::LoadTracks& tracks = shown->tracks = app::loadTracksOf(session);
    for (Series* series :
         {&tracks.layoutNodes, &tracks.cpuPercent, &tracks.receivedBytesPerSecond}) {
        for (Nanos& time : series->times) {
            time -= shown->origin;
        }
    }
    return shown;
}

} // namespace

LoadState::LoadState(Workbench& workbench, const SceneEditor& editor)
    : m_workbench(workbench), m_editor(editor) {
    SessionState& state = workbench.session();
    // It also speaks for every change of the session, its video and its annotations.
    connect(&editor, &SceneEditor::changed, this, &LoadState::follow);
    connect(&state, &SessionState::allSaved, this, &LoadState::measureIfDue);
    connect(&workbench.analyser(), &VideoAnalyser::advanced, this, &LoadState::measureIfDue);
    connect(&workbench.library(), &LibraryState::sessionsChanged, this, &LoadState::rescore);
    connect(&workbench.view(), &Viewport::frameChanged, this, &LoadState::frameChanged);
    for (const JobQueue* queue : {&m_measuring, &m_scoring}) {
        connect(queue, &JobQueue::changed, this, &LoadState::advanced);
    }
    follow();
}

void LoadState::setActive(bool active) {
    m_isActive = active;
    if (active) {
        // A video that was missing may be back.
        m_isDue = m_span && !m_shown;
        measureIfDue();
    } else {
        m_isDue = false;
        m_measuring.cancelAll();
    }
    rescore();
}

bool LoadState::isShown() const {
    const std::shared_ptr<const Activity>& activity = session().activity;
    const bool hasInputs =
        activity && (!activity->layoutNodes.times.empty() || !activity->downloads.empty());
    return m_isFilmstrip || m_choice.value_or(hasInputs);
}

void LoadState::setShown(bool shown) {
    m_choice = shown;
    leaveFirstFrame();
    rescore();
    Q_EMIT changed();
}

const Session& LoadState::session() const {
    return m_workbench.session().session();
}

double LoadState::progress() const {
    return m_shown ? m_scoring.progress() : m_measuring.progress();
}

FrameNumber LoadState::frame() const {
    return m_isFilmstrip ? m_screenshot : m_workbench.view().frame();
}

void LoadState::setFrame(FrameNumber frame) {
    if (m_isFilmstrip) {
        m_screenshot = std::clamp(frame, m_span->startFrame, m_span->endFrame);
        Q_EMIT frameChanged();
    } else {
        m_workbench.view().setFrame(frame);
    }
}

Nanos LoadState::timeOf(FrameNumber frame) const {
    return app::sessionTimeOf(session(), frame) - m_shown->origin;
}

FrameNumber LoadState::frameAt(Nanos time) const {
    // A frame's own time must lead back to it, though it was rounded to make a figure.
    const Nanos moment = time + std::chrono::microseconds(1);
    const Session& now = session();
    FrameNumber shown = 0;
    FrameNumber later = now.video ? now.video->index.frameCount() : m_span->endFrame + 1;
    while (later - shown > 1) {
        const FrameNumber middle = std::midpoint(shown, later);
        (timeOf(middle) <= moment ? shown : later) = middle;
    }
    return shown;
}

void LoadState::follow() {
    const Session& now = session();
    m_span.reset();
    if (!now.video) {
        if (const std::vector<app::LoadSpan> spans = app::loadSpansOf(now); !spans.empty()) {
            m_span = spans.front();
        }
    } else if (const Scene* scene = m_editor.selected();
               isTimed(scene) && scene->endFrame < now.video->index.frameCount()) {
        m_span = {scene->name, scene->startFrame, scene->endFrame};
    }
    m_isFilmstrip = m_span && !now.video;

    Inputs inputs{.id = now.id,
                  .video = now.video,
                  .areas = now.annotations.areas,
                  .videoOffset = now.annotations.videoOffset,
                  .captureHz = now.annotations.captureHz};
    if (m_span) {
        inputs.frames = {m_span->startFrame, m_span->endFrame};
    }
    if (inputs == m_inputs) {
        return;
    }
    const bool isFirstSpan = inputs.id != m_inputs.id || !m_inputs.frames;
    m_inputs = std::move(inputs);
    m_screenshot = m_isFilmstrip ? m_span->startFrame : 0;
    m_shown.reset();
    m_failure.clear();
    m_measuring.cancelAll();
    m_isDue = m_span.has_value();
    if (isFirstSpan) {
        leaveFirstFrame();
    }
    rescore();
    measureIfDue();
    Q_EMIT changed();
}

void LoadState::leaveFirstFrame() {
    if (m_span && isShown() && frame() == 0) {
        setFrame(m_span->startFrame);
    }
}

void LoadState::measureIfDue() {
    const Session& now = session();
    // Others may hear of a new session or video, and call this, before follow() has.
    if (!m_isDue || !m_isActive || m_inputs.id != now.id || m_inputs.video != now.video) {
        return;
    }
    // The library keeps only the loads of scenes that it has, and an analysis may renumber frames.
    if (m_workbench.session().isSaving() ||
        (now.video && !now.video->index.verified && m_workbench.analyser().hasInHand(now.id))) {
        return;
    }
    m_isDue = false;
    m_measuring.submit([library = m_workbench.store(), now, span = *m_span](
                           const Task& task) { return loadToShow(*library, now, span, task); },
                       [this](std::shared_ptr<const ShownLoad> shown) {
                           m_shown = std::move(shown);
                           m_failure.clear();
                           rescore();
                           Q_EMIT changed();
                       },
                       [this](const QString& message) {
                           m_failure = message;
                           Q_EMIT changed();
                       });
}

void LoadState::rescore() {
    if (!m_shown || !m_isActive || !isShown()) {
        m_score.reset();
        m_scoreFailure.clear();
        m_scoring.cancelAll();
        return;
    }
    m_scoring.submit(
        [library = m_workbench.store(), shown = m_shown](const Task& task) {
            const app::Population population = app::populationNamed(*library, {}, task);
            ShownScore scored{.score = app::scoreOf(shown->load.metrics, population),
                              .population = toQt(app::populationText(population))};
            for (const Problem& warning : population.warnings) {
                scored.warnings << toQt(warning.text());
            }
            return scored;
        },
        [this](ShownScore scored) {
            m_score = std::move(scored);
            m_scoreFailure.clear();
            Q_EMIT changed();
        },
        [this](const QString& message) {
            m_score.reset();
            m_scoreFailure = message;
            Q_EMIT changed();
        });
}

} // namespace framelens::ui
