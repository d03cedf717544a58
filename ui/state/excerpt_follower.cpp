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
    m_checking.submit([library = m_workbench.store(),
                       id = open.id](const Task&) { return library->load(id).view; },
                      [this, id = open.id, known = open.view](const ViewState& stored) {
                          if (stored == known || !stored.selection ||
                              id != m_workbench.session().session().id) {
                              return;
                          }
                          Viewport& view = m_workbench.view();
                          view.setPane(stored.pane);
                          view.setVisible(stored.visible.value_or(view.span()));
                          view.setSelection(stored.selection);
                          view.setCursor(stored.cursor);
                      },
                      // Only a removed session fails here, and the library's list closes that.
                      [](const QString&) {});
}

} // namespace framelens::ui
