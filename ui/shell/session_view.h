#pragma once

#include "ui/shell/panes.h"

#include <QWidget>

class QButtonGroup;
class QPushButton;
class QStackedWidget;

namespace framelens::ui {

class Label;

/// The open session: its title, the tabs, and the pane that they choose.
class SessionView : public QWidget {
    Q_OBJECT

public:
    explicit SessionView(Workbench& workbench);

    const std::vector<PaneEntry>& panes() const { return m_panes; }

    /// Null while no session is open.
    Pane* currentPane() const;

    /// Shows the pane of that id.
    void choosePane(const std::string& id);

private:
    QWidget* makeHeader();
    void showPane();
    void showTitle();

    Workbench& m_workbench;
    std::vector<PaneEntry> m_panes;
    Label* m_title;
    Label* m_subtitle;
    QPushButton* m_back;
    QButtonGroup* m_tabs;
    QStackedWidget* m_stack;
};

} // namespace framelens::ui
