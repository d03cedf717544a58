#include "ui/shell/menus.h"

#include "framelens/importers/importers.h"
#include "ui/library/mapping/mapping_dialogs.h"
#include "ui/library/samples.h"
#include "ui/library/sidebar.h"
#include "ui/record/record_dialog.h"
#include "ui/shell/help_dialogs.h"
#include "ui/shell/import_dialogs.h"
#include "ui/shell/preferences.h"
#include "ui/shell/session_view.h"
#include "ui/state/compare_state.h"
#include "ui/state/pane.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QMenuBar>
#include <QShortcutEvent>

#include <utility>

namespace framelens::ui {

Menus::Menus(QMenuBar& bar, Workbench& workbench, Sidebar& sidebar, SessionView& sessionView)
    : QObject(&bar),
      m_bar(bar),
      m_workbench(workbench),
      m_sidebar(sidebar),
      m_sessionView(sessionView) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addPaneCommands(*bar.addMenu(tr("&Go")), Menu::Go);
    addPaneCommands(*bar.addMenu(tr("&Mark")), Menu::Mark);
    addSessionMenu();
    addCompareMenu();
    addHelpMenu();
    QCoreApplication::instance()->installEventFilter(this);
    connect(&sidebar, &Sidebar::detailsRequested, this, &Menus::editDetails);
}

QAction* Menus::add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys,
                    std::function<void()> action, Condition possible) {
    QAction* entry = menu.addAction(text);
    entry->setShortcuts(keys);
    if (possible) {
        connect(&menu, &QMenu::aboutToShow, entry,
                [entry, possible] { entry->setEnabled(possible()); });
        connect(&menu, &QMenu::aboutToHide, entry, [entry] { entry->setEnabled(true); });
    }
    connect(entry, &QAction::triggered, this,
            [action = std::move(action), possible = std::move(possible)] {
                if (!possible || possible()) {
                    action();
                }
            });
    return entry;
}

void Menus::addPaneCommands(QMenu& menu, Menu which) {
    for (const CommandInfo& info : paneCommands()) {
        if (info.menu != which) {
            continue;
        }
        if (info.startsGroup) {
            menu.addSeparator();
        }
        const Command command = info.command;
        QAction* entry = add(
            menu, info.text, info.keys, [this, command] { run(command); },
            [this, command] { return can(command); });
        m_paneEntries.push_back({entry, command});
    }
}

bool Menus::can(Command command) const {
    const Pane* pane = m_sessionView.currentPane();
    return pane != nullptr && pane->can(command);
}

void Menus::run(Command command) {
    Pane* pane = m_sessionView.currentPane();
    // Working in the pane takes the focus from the sidebar, where Delete removes sessions.
    if (!pane->isAncestorOf(pane->window()->focusWidget())) {
        pane->setFocus();
    }
    pane->run(command);
}

bool Menus::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget()) {
        m_keyIsForPopup = true;
    } else if (event->type() == QEvent::KeyRelease) {
        m_keyIsForPopup = false;
    }
    if (event->type() != QEvent::Shortcut ||
        std::ranges::find(m_paneEntries, watched, &PaneCommand::entry) == m_paneEntries.end()) {
        return false;
    }
    // The Enter that closes a drop-down list arrives as a shortcut too.
    if (std::exchange(m_keyIsForPopup, false)) {
        return true;
    }
    // Qt offers a key that several entries have to any one of them, which would refuse it.
    const QKeySequence key = static_cast<QShortcutEvent*>(event)->key();
    const auto taker = std::ranges::find_if(m_paneEntries, [&](const PaneCommand& each) {
        return each.entry->shortcuts().contains(key) && can(each.command);
    });
    if (taker != m_paneEntries.end()) {
        taker->entry->trigger();
    }
    return true;
}

void Menus::addFileMenu() {
    QMenu& menu = *m_bar.addMenu(tr("&File"));
    add(menu, tr("Import files…"), {Qt::CTRL | Qt::Key_O},
        [this] { askToImportFiles(m_bar, m_workbench.library()); });
    add(menu, tr("Import a folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
        [this] { askToImportFolder(m_bar, m_workbench.library()); });
    QMenu& forced = *menu.addMenu(tr("Import files as"));
    for (const importers::FormatInfo& format : importers::formats()) {
        add(forced, toQt(format.name) + "…", {}, [this, id = std::string(format.id)] {
            askToImportFiles(m_bar, m_workbench.library(), id);
        });
    }
    add(menu, tr("Column mappings…"), {}, [this] { showRememberedMappings(m_bar, m_workbench); });
    add(menu, tr("Open the samples"), {}, [this] { importSamples(m_workbench.library()); });
    menu.addSeparator();
    add(menu, tr("Record…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
        [this] { showRecordDialog(*m_bar.window(), m_workbench); });
    menu.addSeparator();
    addExportEntries(menu);
    menu.addSeparator();
    add(menu, tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { m_bar.window()->close(); });
}

void Menus::addEditMenu() {
    QMenu& menu = *m_bar.addMenu(tr("&Edit"));
    QAction* undo = m_workbench.session().undoStack().createUndoAction(this);
    QAction* redo = m_workbench.session().undoStack().createRedoAction(this);
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    add(menu, tr("Search sessions"), {Qt::CTRL | Qt::Key_F}, [this] { m_sidebar.focusSearch(); });
}

void Menus::addViewMenu() {
    QMenu& menu = *m_bar.addMenu(tr("&View"));
    int digit = Qt::Key_1;
    for (const PaneEntry& entry : m_sessionView.panes()) {
        add(
            menu, entry.title, {Qt::CTRL | static_cast<Qt::Key>(digit++)},
            [this, id = entry.id] { m_sessionView.choosePane(id); }, sessionIsOpen());
    }
    addPaneCommands(menu, Menu::View);
    menu.addSeparator();
    menu.addMenu(m_sidebar.groupingMenu());
    add(menu, tr("Open or fold these runs"), {Qt::CTRL | Qt::Key_B},
        [this] { m_sidebar.toggleRuns(); });
    add(menu, tr("Switch between dark and light"), {Qt::CTRL | Qt::Key_T}, switchTheme);
    addHudEntry(menu);
}

void Menus::addSessionMenu() {
    QMenu& menu = *m_bar.addMenu(tr("&Session"));
    add(menu, tr("Previous session"), {Qt::CTRL | Qt::Key_Up}, [this] { m_sidebar.step(false); });
    add(menu, tr("Next session"), {Qt::CTRL | Qt::Key_Down}, [this] { m_sidebar.step(true); });
    menu.addSeparator();
    add(
        menu, tr("Edit details"), {Qt::CTRL | Qt::Key_E}, [this] { editDetails(); },
        sessionIsOpen());
    add(
        menu, tr("Edit the selected sessions’ labels…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
        [this] { m_sidebar.editLabels(); }, sessionIsOpen());
    addPaneCommands(menu, Menu::Session);
    menu.addSeparator();
    add(
        menu, tr("Remove from the library…"), {Qt::CTRL | Qt::Key_Delete},
        [this] { m_sidebar.confirmRemoval(); }, sessionIsOpen());
}

void Menus::addCompareMenu() {
    QMenu& menu = *m_bar.addMenu(tr("&Compare"));
    addPaneCommands(menu, Menu::Compare);
    add(
        menu, tr("Pin or unpin the baseline"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
        [this] { m_workbench.comparing().togglePin(); },
        [this] { return m_workbench.comparing().canPinBaseline(); });
    menu.addSeparator();
    add(
        menu, tr("Back to the comparison"), {Qt::ALT | Qt::Key_Left},
        [this] { m_sessionView.choosePane(pane_id::compare); },
        [this] { return m_workbench.comparing().awaitsReturn(); });
    // It is about the whole library, so it works whichever pane is on show.
    add(menu, tr("Rank by Performance Score…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, [this] {
        std::ranges::find(m_sessionView.panes(), std::string(pane_id::responseTime), &PaneEntry::id)
            ->pane->run(Command::ShowRanking);
    });
}

void Menus::addHelpMenu() {
    QMenu& menu = *m_bar.addMenu(tr("&Help"));
    add(menu, tr("Keys"), {Qt::Key_Question, Qt::Key_F1}, [this] { showKeys(m_bar); });
    add(menu, tr("About FrameLens"), {}, [this] { showAbout(m_bar); });
}

void Menus::editDetails() {
    m_sessionView.choosePane(pane_id::summary);
    if (Pane* pane = m_sessionView.currentPane()) {
        pane->run(Command::EditDetails);
    }
}

Menus::Condition Menus::sessionIsOpen() const {
    return [this] { return m_workbench.session().isOpen(); };
}

} // namespace framelens::ui
