#pragma once

#include "tests/support/window/window_driver.h"

class QAction;

namespace framelens::test {

/// Every entry of the menu bar but Quit, and but those of submenus, which repeat one another.
QList<QAction*> menuEntries(QWidget& window);

/// Chooses the entry as its key would.
void choose(QWidget& window, const QString& entry);

/// The dialogs that are open.
QList<QWidget*> dialogsOf(QWidget& window);

/// Goes through a session's panes and, in each, chooses every menu entry that is possible there.
struct MenuTour {
    /// Must call `act`, and return once the work that it causes is done.
    std::function<void(const QString& name, const std::function<void()>& act)> step;
    /// Gets each pane as it opens, and the window or dialog that each entry leads to.
    std::function<void(const QString& name, QWidget& shown)> visit = [](const QString&, QWidget&) {
    };

    void run(WindowDriver& driver, SessionId session) const;
};

} // namespace framelens::test
