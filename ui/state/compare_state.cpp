#include "ui/state/compare_state.h"

#include "framelens/app/load.h"
#include "framelens/app/score.h"
#include "ui/state/pane.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {
namespace {

bool isEmpty(const SideChoice& side) {
    return side.sessions.empty();
}

std::vector<SessionId> sessionsOf(const std::vector<SideChoice>& sides) {
    std::vector<SessionId> ids;
    for (const SideChoice& side : sides) {
        ids.insert(ids.end(), side.sessions.begin(), side.sessions.end());
    }
    std::ranges::sort(ids);
    return ids;
}

std::vector<app::Side> storedSides(const std::shared_ptr<store::Library>& library,
                                   const std::vector<SideChoice>& choices) {
    std::vector<app::Side> sides;
    sides.reserve(choices.size());
    for (const SideChoice& choice : choices) {
        sides.push_back(app::storedSide(library, choice.sessions));
    }
    app::nameSides(sides);
    return sides;
}

/// A population that cannot be had, as when its query no longer matches, costs only the scores.
std::shared_ptr<const app::Population> prepareLoads(std::vector<app::Side>& sides,
                                                    store::Library& library, const Task& task) {
    try {
        return app::prepareLoads(sides, &library, {}, task);
    } catch (const Error& error) {
        sides.front().warnings.push_back(error.problem());
        return nullptr;
    }
}

} // namespace

class CompareState::PinStep : public QUndoCommand {
public:
    /// An empty version unpins.
    PinStep(CompareState& state, std::string app, std::string version)
        : QUndoCommand(version.empty() ? CompareState::tr("Unpin the baseline")
                                       : CompareState::tr("Pin the baseline")),
          m_state(state),
          m_app(std::move(app)),
          m_version(std::move(version)) {}

    void redo() override {
        PinnedVersions before = m_state.m_memory.pins();
        m_state.m_memory.setPin(m_app, std::exchange(m_version, before[m_app]));
        m_state.compareAgain();
    }
    void undo() override { redo(); }

private:
    CompareState& m_state;
    std::string m_app;
    std::string m_version; ///< What the next redo or undo pins.
};

CompareState::CompareState(Workbench& workbench)
    : m_workbench(workbench),
      m_memory(workbench.store()),
      m_checks(workbench),
      m_missingScenes(workbench) {
    connect(&m_memory, &CompareMemory::recalled, this, &CompareState::recall);
    connect(&m_memory, &CompareMemory::pinNotSaved, &workbench.status(), &Status::reportProblem);
    connect(&workbench.library(), &LibraryState::sessionsChanged, this,
            &CompareState::compareAgain);
    connect(&workbench.library(), &LibraryState::imported, this, &CompareState::noteImport);
    workbench.status().watchProgress(m_measuringLoads);
    connect(&m_measuringLoads, &JobQueue::cancelled, this, [this] { m_loadsDeclined = true; });
    connect(&m_measuringLoads, &JobQueue::changed, this, [this] {
        if (m_loadsDeclined && !isMeasuringLoads()) {
            Q_EMIT searchAdvanced();
        }
    });
    connect(&workbench.session(), &SessionState::sessionChanged, this, [this] {
        if (!m_workbench.session().isOpen() && m_workbench.library().sessions().empty()) {
            setShown(false);
        }
        updateSides();
    });
    connect(&workbench.view(), &Viewport::paneChanged, this,
            [this] { setShown(m_workbench.view().pane() == pane_id::compare); });
    connect(&m_missingScenes, &MissingScenes::pendingChanged, this, &CompareState::searchAdvanced);
}

void CompareState::recall() {
    if (m_follows && m_memory.sides().size() >= 2 && m_memory.sides().size() <= mostSides) {
        m_sides = m_memory.sides();
        m_follows = false;
    }
    compareAgain();
}

/// Sides that were chosen days ago are not what the user wants to see of a new version.
void CompareState::noteImport(SessionId id, bool isFirstOfBatch) {
    const auto takesIt = [&](const SideChoice& side) {
        return std::ranges::binary_search(updated(m_workbench.library().sessions(), side).sessions,
                                          id);
    };
    if (isFirstOfBatch && !m_isShown && std::ranges::none_of(m_sides, takesIt)) {
        followOpenSession();
    }
}

void CompareState::setShown(bool shown) {
    if (std::exchange(m_isShown, shown) != shown) {
        m_awaitsReturn = m_awaitsReturn && !shown;
        updateSides();
        Q_EMIT shownChanged();
    }
}

void CompareState::compareAgain() {
    m_isOutdated = true;
    updateSides();
}

bool CompareState::hasEverySide() const {
    return std::ranges::none_of(m_sides, isEmpty);
}

void CompareState::followOpenSession() {
    m_follows = true;
    m_memory.setSides({});
    updateSides();
    if (std::exchange(m_awaitsReturn, false)) {
        Q_EMIT shownChanged();
    }
}

void CompareState::setSides(std::vector<SideChoice> sides) {
    if (sides.size() > mostSides) {
        m_workbench.status().notify(tr("At most %1 sides can be compared.").arg(mostSides));
        return;
    }
    sides.resize(std::max<std::size_t>(sides.size(), 2));
    m_follows = false;
    m_isOutdated = m_isOutdated || sides != m_sides;
    m_sides = std::move(sides);
    m_memory.setSides(m_sides);
    updateSides();
}

void CompareState::setSide(std::size_t index, std::vector<SessionId> sessions) {
    const SideChoice side = sideOf(m_workbench.library().sessions(), std::move(sessions));
    std::vector<SideChoice> sides = m_sides;
    const auto same = std::ranges::find(sides, side.sessions, &SideChoice::sessions);
    const auto vacant = std::ranges::find_if(sides, isEmpty);
    if (isEmpty(side) || (index >= sides.size() && same != sides.end())) {
        return;
    }
    if (same != sides.end()) {
        std::swap(*same, sides[index]);
    } else if (index < sides.size()) {
        sides[index] = side;
    } else if (vacant != sides.end()) {
        *vacant = side;
    } else {
        sides.push_back(side);
    }
    setSides(std::move(sides));
}

void CompareState::removeSide(std::size_t index) {
    std::vector<SideChoice> sides = m_sides;
    if (index < sides.size()) {
        sides[index] = {};
        setSides(std::move(sides));
    }
}

void CompareState::makeBaseline(std::size_t index) {
    std::vector<SideChoice> sides = m_sides;
    if (index < sides.size()) {
        std::swap(sides.front(), sides[index]);
        setSides(std::move(sides));
    }
}

bool CompareState::canPinBaseline() const {
    return m_isShown && versionOf(m_workbench.library().sessions(), m_sides.front());
}

bool CompareState::isBaselinePinned() const {
    const auto version = versionOf(m_workbench.library().sessions(), m_sides.front());
    const auto pin = version ? m_memory.pins().find(version->first) : m_memory.pins().end();
    return pin != m_memory.pins().end() && pin->second == version->second;
}

void CompareState::togglePin() {
    const auto version = versionOf(m_workbench.library().sessions(), m_sides.front());
    if (!version) {
        return;
    }
    const bool pins = !isBaselinePinned();
    m_workbench.session().undoStack().push(
        new PinStep(*this, version->first, pins ? version->second : ""));
    m_workbench.status().notify(
        pins ? tr("The app’s other versions are now compared with %1.").arg(toQt(version->second))
             : tr("Each version is compared with the one before again."));
}

void CompareState::setCandidate(std::size_t side) {
    if (side > 0 && side < m_sides.size() && std::exchange(m_candidate, side) != side) {
        Q_EMIT comparisonsChanged();
    }
}

const app::Comparison* CompareState::current() const {
    return m_candidate <= m_comparisons.size() ? &m_comparisons[m_candidate - 1] : nullptr;
}

void CompareState::openRun(SessionId id, const app::RunValue& run) {
    m_follows = false;
    m_awaitsReturn = true;
    showRun(id, run);
}

void CompareState::showRun(SessionId id, const app::RunValue& run) {
    SessionState& session = m_workbench.session();
    const bool isOpen = session.session().id == id && session.wantedId() == id;
    if (!isOpen) {
        // Connected now, it comes after the panes have taken up the session.
        connect(
            &session, &SessionState::sessionChanged, this, [this, id, run] { arrive(id, run); },
            Qt::SingleShotConnection);
    }
    if (run.scene) {
        Q_EMIT sceneRequested(id, *run.scene);
    }
    session.open(id);
    if (isOpen) {
        arrive(id, run);
    }
}

void CompareState::arrive(SessionId id, const app::RunValue& run) {
    const Session& session = m_workbench.session().session();
    if (session.id != id) {
        return;
    }
    Viewport& view = m_workbench.view();
    const char* const leading = session.capture ? pane_id::fps : pane_id::summary;
    const bool isTimed = !session.capture && (session.video || !app::loadSpansOf(session).empty());
    view.setPane(run.scene || isTimed ? pane_id::responseTime : leading);
    setShown(false);
    if (!run.scene) {
        view.setSelection(run.range);
        view.setVisible(view.span());
    }
    if (run.range) {
        view.setCursor(run.range->start);
    }
}

void CompareState::updateSides() {
    if (!m_isShown) {
        m_missingScenes.watch({});
        m_isOutdated = m_isOutdated || m_loadsDeclined;
        m_loadsDeclined = false;
        return;
    }
    const Summaries library = m_workbench.library().sessions();
    std::vector<SideChoice> sides;
    sides.reserve(m_sides.size());
    for (const SideChoice& side : m_sides) {
        sides.push_back(updated(library, side));
    }
    // A baseline that has gone leaves its place empty: no other side becomes one unasked.
    sides.erase(std::remove_if(sides.begin() + 1, sides.end(), isEmpty), sides.end());
    sides.resize(std::max<std::size_t>(sides.size(), 2));
    m_follows = m_follows || std::ranges::all_of(sides, isEmpty);
    if (m_follows) {
        sides = neighbouringVersions(library, m_workbench.session().wantedId(), m_memory.pins());
    }
    const bool needsComparing = std::exchange(m_isOutdated, false) || sides != m_sides;
    m_sides = std::move(sides);
    m_missingScenes.watch(hasEverySide() ? sessionsOf(m_sides) : std::vector<SessionId>());
    if (needsComparing) {
        compare();
    }
    Q_EMIT sidesChanged();
}

void CompareState::compare(bool decodes) {
    if (!hasEverySide()) {
        m_comparing.cancelAll();
        show({});
        return;
    }
    m_comparing.submit(
        [library = m_workbench.store(), choices = m_sides, decodes](const Task& task) {
            std::vector<app::Side> sides = storedSides(library, choices);
            Outcome outcome{.lacksLoads =
                                !decodes && app::unmeasuredLoads(sides, library.get()) > 0};
            const std::shared_ptr<const app::Population> population =
                outcome.lacksLoads ? nullptr : prepareLoads(sides, *library, task);
            outcome.comparisons = app::compare(std::move(sides), population, task);
            outcome.conditionsMatch =
                std::ranges::all_of(outcome.comparisons, [](const app::Comparison& each) {
                    return app::fairnessWarnings(*each.baseline, *each.candidate).empty();
                });
            return outcome;
        },
        [this](Outcome outcome) { show(std::move(outcome)); },
        [this](const QString& message) { show({.failure = message}); });
}

void CompareState::measureLoads() {
    if (m_sides == m_measuredSides && (isMeasuringLoads() || m_loadsDeclined)) {
        return;
    }
    m_measuredSides = m_sides;
    m_measuringLoads.submit(
        [library = m_workbench.store(), choices = m_sides](const Task& task) {
            std::vector<app::Side> sides = storedSides(library, choices);
            prepareLoads(sides, *library, task);
        },
        // What still lacks a load then fails at once, and becomes a warning.
        [this] { compare(m_sides == m_measuredSides); },
        [](const QString&) {}, // A session has gone, and the sides follow the library's list.
        tr("Measuring loads to compare"));
    m_loadsDeclined = false;
}

void CompareState::show(Outcome outcome) {
    if (outcome.lacksLoads) {
        measureLoads();
    }
    m_comparisons = std::move(outcome.comparisons);
    m_conditionsMatch = outcome.conditionsMatch;
    m_failure = std::move(outcome.failure);
    m_candidate = std::min(m_candidate, m_sides.size() - 1);
    Q_EMIT comparisonsChanged();
}

} // namespace framelens::ui
