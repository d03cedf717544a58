#include "ui/state/workbench.h"

#include "ui/state/compare_state.h"
#include "ui/state/excerpt_follower.h"

namespace framelens::ui {

Workbench::Workbench(std::shared_ptr<store::Library> library)
    : m_store(std::move(library)),
      m_library(m_store, m_status),
      m_session(m_store, m_status),
      m_analyser(m_store, m_status, m_library, m_session),
      m_comparing(std::make_unique<CompareState>(*this)) {
    new ExcerptFollower(*this);
    QObject::connect(&m_session, &SessionState::saved, &m_library, &LibraryState::refresh);
    QObject::connect(&m_library, &LibraryState::sessionsChanged, &m_session,
                     [this] { followLibrary(); });
    QObject::connect(&m_library, &LibraryState::imported, &m_session,
                     [this](SessionId id, bool isFirstOfBatch) {
                         if (isFirstOfBatch) {
                             m_session.open(id);
                         }
                     });
}

Workbench::~Workbench() = default;

void Workbench::followLibrary() {
    const std::vector<SessionSummary>& sessions = m_library.sessions();
    if (m_library.find(m_session.wantedId())) {
        m_session.reload();
    } else if (sessions.empty()) {
        m_session.close();
    } else {
        m_session.open(m_library.find(m_preferred) ? m_preferred : sessions.back().id);
    }
}

} // namespace framelens::ui
