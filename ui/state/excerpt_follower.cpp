#include "ui/state/excerpt_follower.h"

#include "framelens/store/library.h"
#include "ui/state/workbench.h"

namespace framelens::ui {

ExcerptFollower::ExcerptFollower(Workbench& workbench)
    : QObject(&workbench.library()), m_workbench(workbench) {
    connect(&workbench.library(), &LibraryState::imported, this, [this](SessionId id) {
        if (id == m_workbench.session().session().id) {
            check();
        }
    });
}

void ExcerptFollower::check() {
    const Session& open = m_workbench.session().session();
    m_checking.submit([library = m_workbench.store(), id = open.id,
                       view = open.view](const Task&) { return library->load(id).view != view; },
                      [this, id = open.id](bool hasMoved) {
                          SessionState& session = m_workbench.session();
                          if (hasMoved && id == session.wantedId() && !session.flushEdits()) {
                              session.close();
                              session.open(id);
                          }
                      },
                      // Only a removed session fails here, and the library's list closes that.
                      [](const QString&) {});
}

} // namespace framelens::ui
