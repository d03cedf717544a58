#pragma once

#include "ui/library/session_rows.h"

#include <QFrame>

class QLineEdit;
class QMenu;

namespace framelens::ui {

class Label;
class SessionList;
class Workbench;

/// The library's sessions: grouped, searched, opened and removed.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    explicit Sidebar(Workbench& workbench);

    QMenu* groupingMenu() const { return m_groupingMenu; }
    void focusSearch();
    void step(bool down);

    /// Asks, then removes the selected sessions, or else the open one.
    void confirmRemoval();

Q_SIGNALS:
    void importRequested();
    void detailsRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QMenu* makeGroupingMenu();
    void showRows();
    void showContextMenu(const QPoint& position);

    Workbench& m_workbench;
    Grouping m_grouping;
    QLineEdit* m_search;
    QMenu* m_groupingMenu;
    SessionList* m_list;
    Label* m_nothing;
};

} // namespace framelens::ui
