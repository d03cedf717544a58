#include "framelens/hud/hud.h"
#include "ui/library/sidebar.h"
#include "ui/shell/menus.h"

#include <QMenu>
#include <QSettings>

namespace framelens::ui {
namespace {

constexpr const char* hudKey = "window/hud";

/// In the sidebar, where it covers nothing.
void showHud(Sidebar& sidebar, bool shown) {
    delete sidebar.findChild<hud::Hud*>();
    if (shown) {
        sidebar.addUnderList(hud::attach(&sidebar, {.placement = hud::Placement::Embedded}));
    }
}

} // namespace

void Menus::addHudEntry(QMenu& menu) {
    QAction* entry = menu.addAction(tr("Performance HUD"));
    entry->setShortcut(Qt::CTRL | Qt::Key_H);
    entry->setCheckable(true);
    connect(entry, &QAction::toggled, this, [this](bool shown) {
        QSettings().setValue(hudKey, shown);
        showHud(m_sidebar, shown);
    });
    entry->setChecked(QSettings().value(hudKey).toBool());
}

} // namespace framelens::ui
