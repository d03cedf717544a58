#pragma once

#include "ui/state/pane.h"

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace framelens::report {
enum class TableStyle;
}

namespace framelens::ui {

class CompareState;
class Headlines;
class RowCharts;
class RowTable;
class RunsView;
class SidesRow;
class Workbench;

/// Whether one version is worse than another: a sentence, the table, and the runs behind its rows.
class ComparePane : public Pane {
    Q_OBJECT

public:
    explicit ComparePane(Workbench& workbench);

    QString title() const override;
    QString subtitle() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeToolbar();
    void bindCommands();
    void refresh();
    void showRow();
    void showHint();
    void showTableMenu(const QPoint& position);
    void lookCloser();
    void copyTable(report::TableStyle style);
    bool hasRows() const;

    Workbench& m_workbench;
    CompareState& m_state;
    SidesRow* m_sides;
    QPushButton* m_copy;
    QPushButton* m_rules;
    Headlines* m_headlines;
    RowTable* m_table;
    RowCharts* m_charts;
    RunsView* m_runs;
    QVBoxLayout* m_page;
    QScrollArea* m_scroll;
    QVBoxLayout* m_empty;
    QString m_shownSides;
};

} // namespace framelens::ui
