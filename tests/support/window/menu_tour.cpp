#include "tests/support/window/menu_tour.h"

#include <QApplication>
#include <QDialog>
#include <QMenuBar>

#include <algorithm>

namespace framelens::test {
namespace {

/// Entries are enabled and disabled as their menu opens.
bool isPossible(QAction& entry) {
    auto* menu = qobject_cast<QMenu*>(entry.associatedObjects().front());
    Q_EMIT menu->aboutToShow();
    const bool possible = entry.isEnabled();
    Q_EMIT menu->aboutToHide();
    return possible;
}

} // namespace

QList<QAction*> menuEntries(QWidget& window) {
    QList<QAction*> entries;
    for (const QAction* title : window.findChild<QMenuBar*>()->actions()) {
        for (QAction* entry : title->menu()->actions()) {
            if (!entry->isSeparator() && entry->menu() == nullptr && entry->text() != "Quit") {
                entries << entry;
            }
        }
    }
    return entries;
}

void choose(QWidget& window, const QString& entry) {
    const QList<QAction*> entries = menuEntries(window);
    const auto found = std::ranges::find(entries, entry, &QAction::text);
    if (found == entries.end()) {
        throw std::runtime_error("no such menu entry: " + entry.toStdString());
    }
    (*found)->trigger();
}

QList<QWidget*> dialogsOf(QWidget& window) {
    QList<QWidget*> dialogs;
    for (QDialog* dialog : window.findChildren<QDialog*>()) {
        if (dialog->isVisible()) {
            dialogs << dialog;
        }
    }
    return dialogs;
}

void MenuTour::run(WindowDriver& driver, SessionId session) const {
    QWidget& window = driver.window();
    const QStringList panes{"Summary", "FPS", "Resources", "Response time", "Compare"};
    QStringList done = panes;
    done << "Open the samples" << "Previous session" << "Next session";
    step("Open the session", [&] { driver.session().open(session); });
    for (const QString& pane : panes) {
        step(pane, [&] { choose(window, pane); });
        visit(pane, window);
        for (QAction* entry : menuEntries(window)) {
            if (done.contains(entry->text()) || !isPossible(*entry)) {
                continue;
            }
            const QString name = pane + ": " + entry->text();
            // Twice, what would otherwise keep working through the rest of the tour.
            step(name, [&] {
                entry->trigger();
                if (entry->text() == "Play or pause") {
                    entry->trigger();
                }
            });
            if (entry->isCheckable()) {
                step(name, [&] { entry->trigger(); });
            }
            const QList<QWidget*> dialogs = dialogsOf(window);
            visit(name, dialogs.isEmpty() ? window : *dialogs.front());
            if (!dialogs.isEmpty()) {
                done << entry->text();
            }
            step(name + ", and back", [&] {
                std::ranges::for_each(dialogs, &QWidget::close);
                if (QWidget* popup = QApplication::activePopupWidget()) {
                    popup->close();
                }
                driver.session().open(session);
                choose(window, pane);
            });
        }
    }
}

} // namespace framelens::test
