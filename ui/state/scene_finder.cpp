#include "ui/state/scene_finder.h"

#include "framelens/app/picks.h"
#include "framelens/app/runs.h"
#include "framelens/core/files.h"
#include "framelens/core/text.h"
#include "framelens/media/picture_codec.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {

using namespace std::chrono_literals;

SceneFinder::SceneFinder(Workbench& workbench) : m_workbench(workbench) {
    workbench.status().watchProgress(m_searching);
    m_settling.setSingleShot(true);
    m_settling.setInterval(400ms);
    connect(&m_settling, &QTimer::timeout, this, [this] { request(m_open); });
    connect(&m_searching, &JobQueue::changed, this, &SceneFinder::startNext);
    connect(&m_searching, &JobQueue::cancelled, this, &SceneFinder::onCancelled);

    const SessionState* session = &workbench.session();
    connect(session, &SessionState::sessionChanged, this, &SceneFinder::onSessionChanged);
    connect(session, &SessionState::annotationsChanged, this, &SceneFinder::onAnnotationsChanged);
    connect(session, &SessionState::allSaved, this, &SceneFinder::startNext);
    const VideoAnalyser* analyser = &workbench.analyser();
    connect(analyser, &VideoAnalyser::advanced, this, &SceneFinder::startNext);
    connect(analyser, &VideoAnalyser::foldingChanged, this, &SceneFinder::lookUpRemarks);
}

SceneFinder::Remarks SceneFinder::remarks() const {
    const auto found = m_remarks.find(m_workbench.session().session().id);
    return found == m_remarks.end() ? Remarks() : found->second;
}

void SceneFinder::propose() {
    m_settling.stop();
    request(m_open);
}

void SceneFinder::findInBatch(const std::string& sceneName) {
    beginBatch(baseNameOf(sceneName), [example = app::SceneReference{m_open, sceneName}](
                                          store::Library& library, SessionId id, const Task& task) {
        return app::proposeAndSave(library, id, {.like = example}, task);
    });
}

void SceneFinder::findEndingIn(const std::filesystem::path& picture, const std::string& baseName) {
    m_searching.submit(
        [picture](const Task&) { return media::decodePicture(readWholeFile(picture)); },
        [this, baseName, areas = inputs().first](Picture end) {
            const auto search = std::make_shared<const app::SceneSearch>(
                app::SceneSearch{.endImage = std::move(end), .name = baseName, .areas = areas});
            beginBatch(baseName, [search](store::Library& library, SessionId id, const Task& task) {
                return app::proposeAndSave(library, id, *search, task);
            });
        },
        [this, picture](const QString& message) {
            m_workbench.status().reportProblem(
                tr("%1 was not searched for. %2").arg(pathText(picture.filename()), message));
        },
        tr("Reading %1").arg(pathText(picture.filename())));
}

bool SceneFinder::isAwaited(SessionId id) const {
    return m_workbench.analyser().hasInHand(id) ||
           (m_batch && (m_batch->running == id || std::ranges::count(m_batch->waiting, id) > 0));
}

QString SceneFinder::batchProgress() const {
    if (!m_batch) {
        return {};
    }
    const auto done = m_batch->found + m_batch->notFound + m_batch->failures.size();
    return dotted({tr("Finding “%1”").arg(m_batch->name),
                   tr("run %1 of %2").arg(done + 1).arg(m_batch->total)});
}

void SceneFinder::cancel() {
    m_searching.cancelAll();
    onCancelled(); // No job runs while the search waits for an analysis.
}

SceneFinder::Inputs SceneFinder::inputs() const {
    const Annotations& annotations = m_workbench.session().annotations();
    return {annotations.areas, annotations.captureHz};
}

void SceneFinder::onSessionChanged() {
    if (m_settling.isActive()) {
        propose(); // For the recording just left.
    }
    m_open = m_workbench.session().session().id;
    m_inputs = inputs();
    Q_EMIT remarksChanged();
}

void SceneFinder::onAnnotationsChanged() {
    if (std::exchange(m_inputs, inputs()) != inputs()) {
        m_settling.start();
    }
}

void SceneFinder::lookUpRemarks() {
    const SessionId id = m_workbench.session().session().id;
    if (m_workbench.analyser().folding() && !m_remarks.contains(id)) {
        m_lookingUp.submit(
            [library = m_workbench.store(), id](const Task& task) {
                return app::findScenes(*library, id, {}, task);
            },
            [this, id](const app::SceneFindings& found) { keepRemarks(id, found); },
            // Nobody asked for this search, so its failure is no news.
            [](const QString&) {});
    }
}

void SceneFinder::keepRemarks(SessionId id, const app::SceneFindings& findings) {
    m_remarks[id] = {.restless = findings.restless, .whyNone = toQt(findings.whyNone)};
    Q_EMIT remarksChanged();
}

void SceneFinder::request(SessionId id) {
    if (m_workbench.library().find(id) && std::ranges::count(m_toPropose, id) == 0) {
        m_toPropose.push_back(id);
        startNext();
    }
}

void SceneFinder::beginBatch(std::string_view baseName, Search search) {
    if (m_batch) {
        return;
    }
    std::vector<SessionId> ids =
        app::batchOf(m_workbench.library().sessions(), m_workbench.session().annotations().labels);
    const auto total = static_cast<int>(ids.size());
    m_batch = Batch{.name = toQt(baseName),
                    .search = std::move(search),
                    .waiting = std::move(ids),
                    .total = total};
    Q_EMIT advanced();
    startNext();
}

void SceneFinder::startNext() {
    if (m_searching.isBusy() || m_workbench.session().isSaving()) {
        return;
    }
    if (const std::optional<SessionId> id = takeReady(m_toPropose)) {
        startProposing(*id);
    } else if (m_batch && m_batch->waiting.empty()) {
        endBatch({});
    } else if (const auto next = m_batch ? takeReady(m_batch->waiting) : std::nullopt) {
        startSearching(*next);
    }
}

std::optional<SessionId> SceneFinder::takeReady(std::vector<SessionId>& waiting) const {
    const auto ready = std::ranges::find_if(
        waiting, [this](SessionId id) { return !m_workbench.analyser().hasInHand(id); });
    if (ready == waiting.end()) {
        return std::nullopt;
    }
    const SessionId id = *ready;
    waiting.erase(ready);
    return id;
}

void SceneFinder::startProposing(SessionId id) {
    m_lookingUp.cancelAll();
    m_searching.submit([library = m_workbench.store(),
                        id](const Task& task) { return app::proposeAgain(*library, id, task); },
                       [this, id](const app::SceneFindings& findings) {
                           keepRemarks(id, findings);
                           m_workbench.library().refresh();
                           m_workbench.status().notify(
                               findings.scenes.empty()
                                   ? tr("There is nothing to propose.")
                                   : tr("Proposed %1. Your own picks are as they were.")
                                         .arg(toQt(countText(findings.scenes.size(), "scene"))));
                       },
                       {}, tr("Proposing scenes"));
}

void SceneFinder::startSearching(SessionId id) {
    m_batch->running = id;
    m_remarks.erase(id); // It may get the example's areas.
    m_searching.submit(
        [library = m_workbench.store(), search = m_batch->search, id,
         name = m_batch->name.toStdString()](const Task& task) {
            search(*library, id, task);
            // A run that a person has decided on is not proposed again, but it is there.
            return std::ranges::any_of(library->summary(id).scenes, [&name](const Scene& scene) {
                return baseNameOf(scene.name) == name;
            });
        },
        [this](bool isFound) {
            ++(isFound ? m_batch->found : m_batch->notFound);
            m_workbench.library().refresh();
        },
        [this](const QString& message) { m_batch->failures << message; }, batchProgress());
    Q_EMIT advanced();
}

void SceneFinder::endBatch(const QString& opening) {
    const Batch batch = *std::exchange(m_batch, std::nullopt);
    Status& status = m_workbench.status();
    const QString found = tr("Found “%1” in %2 of %3")
                              .arg(batch.name, QString::number(batch.found),
                                   toQt(countText(batch.total, "recording")));
    status.notify(
        opening + found +
        (batch.notFound > 0 ? tr("; not found in %1.").arg(batch.notFound) : QString(".")));
    if (!batch.failures.isEmpty()) {
        status.reportProblem(
            tr("%1 could not be searched. %2")
                .arg(toQt(countText(batch.failures.size(), "recording")), batch.failures.front()));
    }
    lookUpRemarks();
    Q_EMIT advanced();
}

void SceneFinder::onCancelled() {
    m_toPropose.clear();
    if (m_batch) {
        endBatch(tr("Search cancelled. "));
    }
}

} // namespace framelens::ui
