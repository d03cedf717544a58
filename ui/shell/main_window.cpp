#include "ui/shell/main_window.h"

#include "framelens/store/library.h"
#include "ui/library/mapping/mapping_dialogs.h"
#include "ui/library/sidebar.h"
#include "ui/library/welcome_view.h"
#include "ui/record/record_dialog.h"
#include "ui/shell/import_dialogs.h"
#include "ui/shell/menus.h"
#include "ui/shell/message_area.h"
#include "ui/shell/preferences.h"
#include "ui/shell/session_view.h"
#include "ui/shell/status_bar.h"
#include "ui/state/workbench.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace framelens::ui {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* splitterKey = "window/splitter";
constexpr int sidebarWidth = 248;
/// Less than the panes ask for, so that messages never push the window off a small screen.
constexpr int leastPageHeight = 480;
constexpr int titleBarHeight = 40; ///< Not known until the window is shown.

LibraryState::Paths localPaths(const QMimeData& data) {
    LibraryState::Paths paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(toPath(url.toLocalFile()));
        }
    }
    return paths;
}

/// The panes' keys have no modifier, so they must give way to the control that has the focus.
bool controlNeedsKey(const QWidget* control, const QKeyEvent& key) {
    if (!control || (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0) {
        return false;
    }
    if (control->testAttribute(Qt::WA_InputMethodEnabled) &&
        !control->inherits("QAbstractItemView")) {
        return key.key() != Qt::Key_F1;
    }
    const bool isArrow = key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
    const bool activates = key.key() == Qt::Key_Space || key.key() == Qt::Key_Return;
    return (isArrow && control->inherits("QSlider") && control->focusPolicy() == Qt::TabFocus) ||
           (activates && control->property("clickable").toBool()) ||
           (key.key() == Qt::Key_Space && qobject_cast<const QAbstractButton*>(control));
}

} // namespace

MainWindow::MainWindow(Workbench& workbench)
    : m_workbench(workbench),
      m_splitter(new QSplitter),
      m_pages(new PageStack),
      m_welcome(new WelcomeView(workbench)),
      m_sessionView(new SessionView(workbench)) {
    auto* sidebar = new Sidebar(workbench);
    m_splitter->setHandleWidth(0);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(sidebar);
    m_splitter->addWidget(makeContent());
    m_splitter->setStretchFactor(1, 1);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_splitter, 1);
    column->addWidget(new StatusBar(workbench.status()));
    new Menus(*menuBar(), workbench, *sidebar, *m_sessionView);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_pages->setFocus();

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        resize(QSize(1600, 940).boundedTo(screen()->availableSize() - QSize(0, titleBarHeight)));
    }
    if (!m_splitter->restoreState(settings.value(splitterKey).toByteArray())) {
        m_splitter->setSizes({sidebarWidth, width() - sidebarWidth});
    }

    const auto askToImport = [this] { askToImportFiles(*this, m_workbench.library()); };
    connect(sidebar, &Sidebar::importRequested, this, askToImport);
    connect(m_welcome, &WelcomeView::importRequested, this, askToImport);
    connect(m_welcome, &WelcomeView::recordRequested, this,
            [this] { showRecordDialog(*this, m_workbench); });
    connect(&workbench.session(), &SessionState::sessionChanged, this,
            &MainWindow::showSessionOrWelcome);
    connect(&workbench.status(), &Status::problemReported, this,
            [this] { m_closesWhenSaved = false; });
    connect(&workbench.session(), &SessionState::allSaved, this, [this] {
        if (std::exchange(m_closesWhenSaved, false)) {
            close();
        }
    });
    if (const std::optional<Problem>& readOnly = workbench.store()->whyReadOnly()) {
        workbench.status().reportRemark(toQt(readOnly->text()));
    }
    offerColumnMapping(*this, workbench);
    workbench.prefer(lastSession(workbench.store()->file()));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        controlNeedsKey(focusWidget(), *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_pages->setFocus(); // Out of a field that had no use for the key, and back to the pane.
    }
    QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (finishRecordingFirst(*this)) {
        event->ignore();
        return;
    }
    // Stay until the edits are stored, so that a wait or a failure can be seen.
    if (m_workbench.session().flushEdits()) {
        m_closesWhenSaved = true;
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(splitterKey, m_splitter->saveState());
    rememberLastSession(m_workbench.store()->file(), m_workbench.session().wantedId());
    m_workbench.session().close();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPaths(*event->mimeData()).empty()) {
        // Never a move, after which a file manager would delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_welcome->setDropPending(true);
        m_workbench.status().setHint(tr("Drop to import"));
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent*) {
    m_welcome->setDropPending(false);
    m_workbench.status().setHint({});
}

void MainWindow::dropEvent(QDropEvent* event) {
    dragLeaveEvent(nullptr);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_workbench.library().importPaths(localPaths(*event->mimeData()));
}

QWidget* MainWindow::makeContent() {
    auto* problems = new MessageArea(Banner::Kind::Error);
    auto* remarks = new MessageArea(Banner::Kind::Info);
    problems->setObjectName("problems");
    remarks->setObjectName("remarks");
    connect(&m_workbench.status(), &Status::problemReported, problems, &MessageArea::add);
    connect(&m_workbench.status(), &Status::remarkReported, remarks, &MessageArea::add);
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_sessionView);
    m_pages->setMinimumHeight(leastPageHeight);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(problems);
    column->addWidget(remarks);
    column->addWidget(m_pages, 1);
    return content;
}

void MainWindow::showSessionOrWelcome() {
    QWidget* page = m_sessionView;
    if (!m_workbench.session().isOpen()) {
        page = m_welcome;
        m_workbench.status().setHint({});
    }
    if (page != m_pages->currentWidget()) {
        const bool hadFocus = m_pages->isAncestorOf(focusWidget());
        m_pages->setCurrentWidget(page);
        if (hadFocus) {
            m_pages->setFocus(); // Not the page's first field, which would take the pane's keys.
        }
    }
}

} // namespace framelens::ui
