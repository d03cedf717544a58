#pragma once

#include "ui/library/session_rows.h"

#include <QFrame>

class QLineEdit;
class QMenu;

namespace framelens::ui {

class Label;
class LabelEditor;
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
    void addUnderList(QWidget* widget);

    /// The selected sessions, or else the open one.
    std::vector<SessionId> targets() const;

    /// Opens or folds the runs of the selected row.
    void toggleRuns();
    /// Asks for the labels of the targets.
    void editLabels();
    /// Asks, then removes the targets.
    void confirmRemoval();

Q_SIGNALS:
    void importRequested();
    void detailsRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QMenu* makeGroupingMenu();
    void showRows();
    void showOpenSession();
    void showSides();
    void onChosen(SessionId id);
    void onSelected();
    void showContextMenu(const QPoint& position);

    Workbench& m_workbench;
    Grouping m_grouping;
    QLineEdit* m_search;
    QMenu* m_groupingMenu;
    SessionList* m_list;
    Label* m_nothing;
    LabelEditor* m_labelEditor;
    SessionId m_known{}; ///< The session last chosen here, or seen to be open.
};

} // namespace framelens::ui
