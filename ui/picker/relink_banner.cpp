#include "ui/picker/relink_banner.h"

#include "framelens/app/relinking.h"
#include "framelens/app/video.h"
#include "framelens/core/text.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QPushButton>

namespace framelens::ui {

RelinkBanner::RelinkBanner(Workbench& workbench) : Banner(Kind::Warning), m_workbench(workbench) {
    setObjectName("relinkBanner");
    hide();
    QPushButton* relinkButton = addButton(tr("Relink…"));
    relinkButton->setObjectName("relink");
    connect(relinkButton, &QPushButton::clicked, this, &RelinkBanner::chooseFile);
    workbench.status().watchFailures(m_relinking);
    for (const auto signal : {&SessionState::sessionChanged, &SessionState::videoChanged}) {
        connect(&workbench.session(), signal, this, [this] {
            hide();
            check();
        });
    }
}

void RelinkBanner::check() {
    m_checking.cancelAll();
    if (const auto video = m_workbench.session().session().video) {
        m_checking.submit([video](const Task&) { app::requireVideoFile(*video); },
                          [this] { hide(); },
                          [this](const QString& message) {
                              setText(message);
                              show();
                          });
    }
}

void RelinkBanner::chooseFile() {
    const std::filesystem::path old = m_workbench.session().session().video->path;
    auto* dialog = new QFileDialog(window(), tr("Find %1").arg(pathText(old.filename())),
                                   pathText(old.parent_path()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &RelinkBanner::relink);
    dialog->open();
}

void RelinkBanner::relink(const QString& file) {
    m_relinking.submit(
        [store = m_workbench.store(), session = m_workbench.session().session(),
         path = toPath(file)](const Task& task) {
            app::relinkVideo(*store, session, path);
            return app::relinkMovedAlong(*store, session.video->path, path, task);
        },
        [this](int others) {
            m_workbench.status().notify(
                others == 0 ? tr("The video is relinked.")
                            : tr("The video is relinked, and %1 that moved with it.")
                                  .arg(toQt(countText(others, "other"))));
            m_workbench.session().reload();
            check();
        });
}

} // namespace framelens::ui
