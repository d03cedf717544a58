#pragma once

#include "ui/state/commands.h"

#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QMenu;
class QMenuBar;

namespace framelens::ui {

class SessionView;
class Sidebar;
class Workbench;

/// Fills the menu bar, and through it gives every action its key.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMenuBar& bar, Workbench& workbench, Sidebar& sidebar, SessionView& sessionView);

protected:
    /// Gives a key that commands share to the first of them that the current pane can run.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct PaneCommand {
        QAction* entry;
        Command command;
    };
    using Condition = std::function<bool()>;

    /// `possible` greys the entry while its menu is open, and is asked again when its key is hit.
    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                 std::function<void()> action, Condition possible = {});
    void addPaneCommands(QMenu& menu, Menu which);
    bool can(Command command) const;
    void run(Command command);
    void addFileMenu();
    void addExportEntries(QMenu& menu);
    void addEditMenu();
    void addViewMenu();
    void addHudEntry(QMenu& menu);
    void addSessionMenu();
    void addCompareMenu();
    void addHelpMenu();
    void editDetails();
    Condition sessionIsOpen() const;

    QMenuBar& m_bar;
    Workbench& m_workbench;
    Sidebar& m_sidebar;
    SessionView& m_sessionView;
    std::vector<PaneCommand> m_paneEntries;
    bool m_keyIsForPopup = false;
};

} // namespace framelens::ui
