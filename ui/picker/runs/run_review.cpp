#include "ui/picker/runs/run_review.h"

#include "framelens/app/scenes.h"
#include "ui/picker/scene_editor.h"
#include "ui/state/compare_state.h"
#include "ui/state/pane.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {
namespace {

bool isProposed(const Scene& scene) {
    return scene.status == SceneStatus::Proposed;
}

/// With the open session as it is now: the library's list learns of an edit a moment later.
std::vector<SessionSummary> batchAround(const SessionState& open, const LibraryState& library) {
    const Annotations& own = open.annotations();
    std::vector<SessionSummary> batch;
    for (const SessionSummary& session : library.sessions()) {
        if (session.id == open.session().id) {
            batch.push_back({.id = session.id,
                             .labels = own.labels,
                             .hasVideo = session.hasVideo,
                             .scenes = own.scenes});
        } else if (session.hasVideo && session.labels.app == own.labels.app) {
            batch.push_back({.id = session.id,
                             .labels = session.labels,
                             .hasVideo = true,
                             .scenes = session.scenes});
        }
    }
    return batch;
}

} // namespace

/// Stands at the bottom of a recording's undo stack for the acceptance that led to it.
class RunReview::TakeBack : public QUndoCommand {
public:
    explicit TakeBack(RunReview& review)
        : QUndoCommand(RunReview::tr("Accept scene")), m_review(review) {}

    void undo() override {
        m_review.takeBack();
        setObsolete(true);
    }

private:
    RunReview& m_review;
};

RunReview::RunReview(Workbench& workbench, SceneEditor& editor)
    : m_workbench(workbench), m_editor(editor) {
    connect(&editor, &SceneEditor::changed, this, &RunReview::onEditorChanged);
    connect(&workbench.library(), &LibraryState::sessionsChanged, this, &RunReview::refresh);
    connect(&workbench.finder(), &SceneFinder::advanced, this, &RunReview::refresh);
    connect(&workbench.session(), &SessionState::sessionChanged, this,
            &RunReview::onSessionChanged);
    connect(
        &workbench.comparing(), &CompareState::sceneRequested, this,
        [this](SessionId id, const Scene& scene) { go({.run = {.session = id, .scene = scene}}); });
    onSessionChanged();
}

std::optional<int> RunReview::placeIn(const std::vector<app::Run>& runs) const {
    const Scene* selected = m_editor.selected();
    const auto found = std::ranges::find_if(runs, [&](const app::Run& run) {
        return run.session == m_open &&
               (!run.scene || (selected && selected->name == run.scene->name));
    });
    return found == runs.end() ? std::nullopt
                               : std::optional(static_cast<int>(found - runs.begin()));
}

void RunReview::setActive(bool active) {
    m_active = active;
    refresh();
}

void RunReview::expect(const std::string& baseName) {
    m_editor.startNew();
    m_baseName = baseName;
    setActive(true);
}

void RunReview::open(const app::Run& run) {
    go({.run = run});
}

void RunReview::step(int rows) {
    const auto count = static_cast<int>(m_runs.size());
    if (count > 0) {
        const int from = current().value_or(rows > 0 ? -1 : 0);
        open(m_runs[(from + rows + count) % count]);
    }
}

void RunReview::acceptAndMoveOn() {
    if (m_arrival) {
        return; // The key is meant for a run that the user has not seen yet.
    }
    const Scene* selected = m_editor.selected();
    const std::optional<Scene> proposal =
        selected && isProposed(*selected) ? std::optional(*selected) : std::nullopt;
    m_editor.confirmSelected();
    if (!m_active && selectNextProposal()) {
        return;
    }
    const bool movesOn = m_active || (proposal && areRunsRelated());
    const std::optional<int> next = movesOn ? nextToReview() : std::nullopt;
    if (next) {
        if (proposal && m_runs[*next].session != m_open) {
            m_accepted.push_back({.session = m_open, .scene = proposal});
        }
        open(m_runs[*next]);
    } else if (m_active) {
        m_workbench.status().notify(
            tr("No other run of “%1” is left to review.").arg(toQt(m_baseName)));
    } else if (!proposal) {
        m_editor.startNew();
    }
}

void RunReview::refresh() {
    const SessionState& session = m_workbench.session();
    m_runsInOrder.clear();
    if (!m_baseName.empty()) {
        m_runsInOrder = app::runsOf(batchAround(session, m_workbench.library()),
                                    session.annotations().labels, m_baseName);
    }
    m_runs = m_order.arranged(m_baseName, m_runsInOrder);
    const std::optional<int> row = current();
    m_editor.setMissingName(m_active && row && !m_runs[*row].scene ? m_baseName : std::string());
    Q_EMIT changed();
}

void RunReview::onEditorChanged() {
    if (m_open != m_workbench.session().session().id) {
        return;
    }
    if (const Scene* scene = m_editor.selected()) {
        m_baseName = baseNameOf(scene->name);
    }
    refresh();
}

void RunReview::onSessionChanged() {
    m_open = m_workbench.session().session().id;
    if (m_arrival && m_arrival->run.session == m_open) {
        arrive();
        if (!m_accepted.empty()) {
            m_workbench.session().undoStack().push(new TakeBack(*this));
        }
        return;
    }
    m_accepted.clear();
    m_arrival.reset();
    const auto run = std::ranges::find(m_runs, m_open, &app::Run::session);
    if (run == m_runs.end()) {
        m_baseName.clear();
        m_active = false;
    } else if (m_active) {
        m_arrival = {.run = *run};
        arrive();
    }
    onEditorChanged();
}

void RunReview::go(Arrival arrival) {
    m_active = true;
    const SessionId id = arrival.run.session;
    m_arrival = std::move(arrival);
    if (id == m_open && id == m_workbench.session().wantedId()) {
        arrive();
    } else {
        m_workbench.session().open(id);
    }
}

void RunReview::arrive() {
    const Arrival arrival = *std::exchange(m_arrival, std::nullopt);
    const std::optional<Scene>& wanted = arrival.run.scene;
    m_workbench.view().setPane(pane_id::responseTime);
    const Scene* scene = sceneNamed(m_editor.scenes(), wanted ? wanted->name : m_baseName);
    if (!scene) {
        m_editor.startNew();
        return;
    }
    m_editor.select(*scene);
    if (arrival.restoresScene) {
        m_editor.restoreSelected(*wanted);
    }
}

bool RunReview::selectNextProposal() {
    const std::vector<Scene>& scenes = m_editor.scenes();
    const Scene* selected = m_editor.selected();
    const auto next = std::ranges::find_if(scenes, [selected](const Scene& scene) {
        return isProposed(scene) && selected && &scene > selected;
    });
    if (next != scenes.end()) {
        m_editor.select(*next);
    }
    return next != scenes.end();
}

/// Unlabelled videos all fall into one batch, and each may have a "Scene 1" of its own.
bool RunReview::areRunsRelated() const {
    const Labels& labels = m_workbench.session().annotations().labels;
    return !app::isPlainSceneName(m_baseName) || !labels.app.empty() || !labels.version.empty() ||
           !labels.scenario.empty();
}

std::optional<int> RunReview::nextToReview() const {
    const auto count = static_cast<int>(m_runs.size());
    const std::optional<int> from = current();
    for (int distance = 1; distance <= count; ++distance) {
        const int row = (from.value_or(-1) + distance) % count;
        const std::optional<Scene>& scene = m_runs[row].scene;
        // A recording that lacks the scene is only due once the user has turned to the runs.
        const bool isDue = m_active && !m_workbench.finder().isAwaited(m_runs[row].session);
        if (row != from && (scene ? isProposed(*scene) : isDue)) {
            return row;
        }
    }
    return std::nullopt;
}

void RunReview::takeBack() {
    if (!m_accepted.empty()) {
        app::Run run = std::move(m_accepted.back());
        m_accepted.pop_back();
        go({.run = std::move(run), .restoresScene = true});
    }
}

} // namespace framelens::ui
