#include "ui/library/welcome_view.h"

#include "framelens/importers/importers.h"
#include "ui/library/samples.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {

namespace {

QString whatIsRead() {
    QStringList names;
    for (const importers::FormatInfo& format : importers::formats()) {
        names << toQt(format.name);
    }
    return QObject::tr(
               "FrameLens reads any video, session folders, zip and tar archives, any table "
               "whose columns you map, and these formats: %1.")
        .arg(names.join(", "));
}

} // namespace

WelcomeView::WelcomeView(Workbench& workbench) : m_target(new QFrame) {
    auto* invitation =
        new Placeholder("import", tr("Drop a capture or a recording here"), whatIsRead());
    QPushButton* samples = primaryButton(tr("Open the samples"));
    samples->setObjectName("openSamples");
    QPushButton* import = button(tr("Import files…"));
    QPushButton* record = button(tr("Record an Android app…"));
    record->setObjectName("recordApp");
    invitation->addButton(samples);
    invitation->addButton(import);
    invitation->addButton(record);
    connect(samples, &QPushButton::clicked, this,
            [&workbench] { importSamples(workbench.library()); });
    connect(import, &QPushButton::clicked, this, &WelcomeView::importRequested);
    connect(record, &QPushButton::clicked, this, &WelcomeView::recordRequested);

    m_target->setObjectName("dropTarget");
    (new QVBoxLayout(m_target))->addWidget(invitation);
    auto* margin = new QVBoxLayout(this);
    margin->setContentsMargins(QMargins() + 4 * theme::grid);
    margin->addWidget(m_target);
}

void WelcomeView::setDropPending(bool pending) {
    setStyleProperty(m_target, "active", pending);
}

} // namespace framelens::ui
