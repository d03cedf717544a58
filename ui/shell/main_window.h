#pragma once

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace framelens::ui {

class SessionView;
class WelcomeView;
class Workbench;

/// Puts the sidebar, the panes, the menus and the status bar together, and takes dropped files.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& workbench);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeContent();
    void showSessionOrWelcome();

    Workbench& m_workbench;
    QSplitter* m_splitter;
    QStackedWidget* m_pages;
    WelcomeView* m_welcome;
    SessionView* m_sessionView;
    bool m_closesWhenSaved = false;
};

} // namespace framelens::ui
