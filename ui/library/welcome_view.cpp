#include "ui/library/welcome_view.h"

#include "ui/library/samples.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/placeholder.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {

WelcomeView::WelcomeView(Workbench& workbench) : m_target(new QFrame) {
    auto* invitation = new Placeholder(
        "import", tr("Drop a capture or a recording here"),
        tr("FrameLens reads PresentMon, FrameView, OCAT, CapFrameX and MangoHud logs, Android’s "
           "SurfaceFlinger and gfxinfo dumps, plain CSV, session folders, and any video."));
    QPushButton* samples = primaryButton(tr("Open the samples"));
    samples->setObjectName("openSamples");
    QPushButton* import = button(tr("Import files…"));
    invitation->addButton(samples);
    invitation->addButton(import);
    connect(samples, &QPushButton::clicked, this,
            [&workbench] { importSamples(workbench.library()); });
    connect(import, &QPushButton::clicked, this, &WelcomeView::importRequested);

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
