#include "ui/state/missing_scenes.h"

#include "framelens/app/picks.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <algorithm>

namespace framelens::ui {

MissingScenes::MissingScenes(Workbench& workbench) : m_workbench(workbench) {
    workbench.status().watchProgress(m_searching);
    connect(&m_searching, &JobQueue::cancelled, this, [this] {
        const std::vector<SessionId> ids = lacking();
        m_tried.insert(ids.begin(), ids.end());
    });
    // Queued, so that a job's result or its cancelling is known before the next one starts.
    connect(&m_searching, &JobQueue::changed, this, &MissingScenes::advance, Qt::QueuedConnection);
    connect(&workbench.analyser(), &VideoAnalyser::advanced, this, &MissingScenes::advance);
    connect(&workbench.finder(), &SceneFinder::advanced, this, &MissingScenes::advance);
    connect(&workbench.library(), &LibraryState::sessionsChanged, this, [this] {
        for (const SessionSummary& session : m_workbench.library().sessions()) {
            if (!session.scenes.empty() && m_found.erase(session.id) > 0) {
                m_tried.insert(session.id);
            }
        }
    });
}

void MissingScenes::watch(std::vector<SessionId> ids) {
    m_watched = std::move(ids);
    advance();
}

std::vector<SessionId> MissingScenes::lacking() const {
    std::vector<SessionId> ids;
    for (const SessionSummary& session : m_workbench.library().sessions()) {
        if (session.hasVideo && !session.hasCapture && session.scenes.empty() &&
            std::ranges::binary_search(m_watched, session.id) && !m_tried.contains(session.id)) {
            ids.push_back(session.id);
        }
    }
    return ids;
}

void MissingScenes::advance() {
    const std::vector<SessionId> ids = lacking();
    const auto ready = std::ranges::find_if(ids, [this](SessionId id) {
        return !m_found.contains(id) && !m_workbench.finder().isAwaited(id);
    });
    if (ready != ids.end() && !m_searching.isBusy()) {
        search(*ready);
    }
    if (std::exchange(m_pending, ids.size()) != ids.size()) {
        Q_EMIT pendingChanged();
    }
}

void MissingScenes::search(SessionId id) {
    m_searching.submit(
        [library = m_workbench.store(), id](const Task& task) {
            // An analysis may have proposed some since the list was read.
            if (library->summary(id).scenes.empty()) {
                app::proposeAgain(*library, id, task);
            }
            return !library->summary(id).scenes.empty();
        },
        [this, id](bool hasScenes) {
            (hasScenes ? m_found : m_tried).insert(id);
            m_workbench.library().refresh();
            advance();
        },
        [this, id](const QString& message) {
            m_tried.insert(id);
            if (const SessionSummary* session = m_workbench.library().find(id)) {
                m_workbench.status().reportProblem(tr("No scenes could be proposed in “%1”. %2")
                                                       .arg(toQt(session->labels.name), message));
            }
            advance();
        },
        tr("Proposing scenes to compare"));
}

} // namespace framelens::ui
