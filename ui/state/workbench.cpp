#include "ui/state/workbench.h"

namespace framelens::ui {

Workbench::Workbench(std::shared_ptr<store::Library> library)
    : m_store(std::move(library)),
      m_library(m_store, m_status),
      m_session(m_store, m_status),
      m_analyser(m_store, m_status, m_library, m_session) {
    QObject::connect(&m_session, &SessionState::saved, &m_library, &LibraryState::refresh);
    QObject::connect(&m_library, &LibraryState::sessionsChanged, &m_session,
                     [this] { followLibrary(); });
    QObject::connect(&m_library, &LibraryState::imported, &m_session,
                     [this](SessionId id, bool isFirstOfBatch) {
                         if (id == m_session.wantedId()) {
                             m_session.reload(); // Importing a moved video relinks it.
                         } else if (isFirstOfBatch) {
                             m_session.open(id);
                         }
                     });
}

void Workbench::followLibrary() {
    const SessionId id = m_session.wantedId();
    if (id == SessionId{}) {
        return;
    }
    const SessionSummary* stored = m_library.find(id);
    if (!stored) {
        m_session.close();
    } else if (stored->labels != m_session.annotations().labels ||
               stored->scenes != m_session.annotations().scenes) {
        m_session.reload();
    }
}

} // namespace framelens::ui
