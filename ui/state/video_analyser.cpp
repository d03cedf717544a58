#include "ui/state/video_analyser.h"

#include "framelens/app/scenes.h"
#include "framelens/app/video.h"
#include "framelens/core/text.h"
#include "ui/state/library_state.h"
#include "ui/state/session_state.h"
#include "ui/state/status.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {

using namespace std::chrono_literals;

namespace {

constexpr auto settlingTime = 300ms;

} // namespace

struct VideoAnalyser::Outcome {
    Folding folding;
    bool wasStored = false;
};

VideoAnalyser::VideoAnalyser(std::shared_ptr<store::Library> store, Status& status,
                             LibraryState& library, SessionState& session)
    : m_store(std::move(store)), m_status(status), m_library(library), m_session(session) {
    status.watchProgress(m_analysing);
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &VideoAnalyser::requestWanted);
    connect(&m_analysing, &JobQueue::changed, this, &VideoAnalyser::onQueueChanged);
    connect(&m_analysing, &JobQueue::cancelled, this, &VideoAnalyser::onQueueCancelled);
    connect(&library, &LibraryState::imported, this, &VideoAnalyser::onImported);
    connect(&library, &LibraryState::sessionsChanged, this, [this] {
        std::erase_if(m_waiting, [this](const Request& each) { return !m_library.find(each.id); });
        if (m_running && !m_library.find(m_running->id)) {
            withdraw(m_running->id);
        }
    });
    connect(&session, &SessionState::sessionChanged, this, &VideoAnalyser::onSessionChanged);
    connect(&session, &SessionState::videoChanged, this, &VideoAnalyser::onVideoChanged);
    connect(&session.view(), &Viewport::dedupChanged, this, [this] {
        withdraw(wanted().id);
        m_stopped.erase(wanted().id);
        lookUp(settlingTime);
    });
}

const Folding* VideoAnalyser::folding() const {
    const auto& video = m_session.session().video;
    const bool fits = m_folding && video && video->index.verified &&
                      m_folding->frameCount == video->index.frameCount();
    return fits ? &*m_folding : nullptr;
}

VideoAnalyser::Phase VideoAnalyser::phase() const {
    if (m_folding) {
        return Phase::Idle;
    }
    if (m_running == wanted()) {
        return Phase::Running;
    }
    if (m_settling.isActive() || std::ranges::count(m_waiting, wanted()) > 0) {
        return Phase::Waiting;
    }
    if (m_stopped.contains(wanted().id)) {
        return failure().isEmpty() ? Phase::Cancelled : Phase::Failed;
    }
    return Phase::Idle;
}

QString VideoAnalyser::failure() const {
    const auto found = m_stopped.find(wanted().id);
    return found == m_stopped.end() ? QString() : found->second;
}

bool VideoAnalyser::hasInHand(SessionId id) const {
    return (m_running && m_running->id == id) ||
           std::ranges::count(m_waiting, id, &Request::id) > 0;
}

void VideoAnalyser::analyse() {
    m_stopped.erase(wanted().id);
    lookUp(0ms);
}

void VideoAnalyser::cancel() {
    m_settling.stop();
    m_stopped[wanted().id] = QString();
    withdraw(wanted().id);
    Q_EMIT advanced();
}

VideoAnalyser::Request VideoAnalyser::wanted() const {
    return {m_session.session().id, m_session.view().dedup()};
}

void VideoAnalyser::onImported(SessionId id) {
    // The open session asks for itself, under its own settings.
    if (m_library.find(id)->hasVideo && id != wanted().id && !hasInHand(id)) {
        m_stopped.erase(id);
        m_waiting.push_back({.id = id});
        startNext();
    }
}

void VideoAnalyser::onSessionChanged() {
    setFolding(std::nullopt);
    lookUp(0ms);
}

void VideoAnalyser::onVideoChanged() {
    if (phase() == Phase::Failed) {
        analyse(); // The file may have been relinked.
    }
    Q_EMIT foldingChanged();
}

void VideoAnalyser::onQueueChanged() {
    // Even a job that was cancelled too late to stop it may have corrected the index.
    const auto& video = m_session.session().video;
    if (!m_analysing.isBusy() && video && !video->index.verified) {
        m_session.reload();
    }
    startNext();
    Q_EMIT advanced();
}

void VideoAnalyser::onQueueCancelled() {
    if (!m_running) {
        return; // It came from withdraw(), not from the user.
    }
    if (m_settling.isActive()) {
        cancel();
    }
    m_waiting.push_back(*std::exchange(m_running, std::nullopt));
    for (const Request& request : std::exchange(m_waiting, {})) {
        m_stopped[request.id] = QString();
    }
    m_status.notify(tr("Analysis cancelled."));
    Q_EMIT advanced();
}

void VideoAnalyser::lookUp(std::chrono::milliseconds delayOfAnalysis) {
    m_settling.stop();
    m_lookingUp.cancelAll();
    if (m_session.session().video) {
        m_lookingUp.submit(
            [store = m_store, request = wanted()](const Task&) {
                return store->folding(request.id, request.settings);
            },
            [this, delayOfAnalysis](std::optional<Folding> stored) {
                if (!stored && delayOfAnalysis > 0ms) {
                    m_settling.start(delayOfAnalysis);
                } else if (!stored) {
                    requestWanted();
                }
                setFolding(std::move(stored));
            },
            [this, request = wanted()](const QString& message) {
                m_stopped[request.id] = message;
                setFolding(std::nullopt);
            });
    }
    Q_EMIT advanced();
}

void VideoAnalyser::requestWanted() {
    const Request request = wanted();
    if (m_running != request && !m_stopped.contains(request.id)) {
        withdraw(request.id);
        m_waiting.push_front(request);
        startNext();
    }
    Q_EMIT advanced();
}

void VideoAnalyser::withdraw(SessionId id) {
    std::erase_if(m_waiting, [id](const Request& request) { return request.id == id; });
    if (m_running && m_running->id == id) {
        m_running.reset();
        m_analysing.cancelAll();
    }
}

void VideoAnalyser::startNext() {
    if (m_analysing.isBusy()) {
        return;
    }
    if (m_waiting.empty()) {
        m_finished = 0;
        return;
    }
    const Request request = m_waiting.front();
    m_waiting.pop_front();
    m_running = request;
    m_analysing.submit(
        [store = m_store, request](const Task& task) { return carryOut(*store, request, task); },
        [this, request](Outcome outcome) { succeed(request, std::move(outcome)); },
        [this, request](const QString& message) { fail(request, message); }, titleOf(request));
}

VideoAnalyser::Outcome VideoAnalyser::carryOut(store::Library& store, const Request& request,
                                               const Task& task) {
    if (std::optional<Folding> stored = store.folding(request.id, request.settings)) {
        return {.folding = std::move(*stored), .wasStored = true};
    }
    constexpr double decodingShare = 0.95;
    const bool isFirst = store.trace(request.id).empty();
    Folding folding = app::analyseStoredVideo(store, store.load(request.id), request.settings,
                                              task.part(0, decodingShare));
    if (isFirst && store.summary(request.id).scenes.empty()) {
        app::proposeAndSave(store, request.id, {}, task.part(decodingShare, 1));
    }
    return {.folding = std::move(folding)};
}

QString VideoAnalyser::titleOf(const Request& request) const {
    const auto total = m_finished + 1 + std::ssize(m_waiting);
    return total == 1 ? tr("Analysing %1").arg(nameOf(request.id))
                      : dotted({tr("Analysing run %1 of %2").arg(m_finished + 1).arg(total),
                                nameOf(request.id)});
}

void VideoAnalyser::succeed(const Request& request, Outcome outcome) {
    m_running.reset();
    ++m_finished;
    if (!outcome.wasStored) {
        m_library.refresh();
        m_status.notify(tr("Analysed %1: kept %2 of %3.")
                            .arg(nameOf(request.id),
                                 toQt(countText(outcome.folding.kept().size(), "frame")),
                                 toQt(numberText(outcome.folding.frameCount))));
    }
    if (request == wanted()) {
        m_lookingUp.cancelAll();
        setFolding(std::move(outcome.folding));
    }
}

void VideoAnalyser::fail(const Request& request, const QString& message) {
    m_running.reset();
    ++m_finished;
    m_stopped[request.id] = message;
    // The picker says it for the session that it shows.
    if (request.id != wanted().id) {
        m_status.reportProblem(tr("%1 was not analysed. %2").arg(nameOf(request.id), message));
    }
}

void VideoAnalyser::setFolding(std::optional<Folding> folding) {
    m_folding = std::move(folding);
    if (m_folding && !this->folding()) {
        m_session.reload(); // The first analysis verifies the index, and may correct it.
    }
    Q_EMIT foldingChanged();
    Q_EMIT advanced();
}

QString VideoAnalyser::nameOf(SessionId id) const {
    const SessionSummary* summary = m_library.find(id);
    return summary ? toQt(summary->labels.name) : tr("the video");
}

} // namespace framelens::ui
