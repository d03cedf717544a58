#pragma once

#include <QScrollArea>

#include <map>
#include <string_view>

class QProgressBar;

namespace framelens::ui {

class Label;
class LoadState;
class MetricRow;
class Pane;

/// The score among its population, its five parts, and the other load metrics. Activating a
/// milestone's row goes to its frame.
class LoadPanel : public QScrollArea {
    Q_OBJECT

public:
    /// Its link runs `pane`'s ShowRanking.
    LoadPanel(LoadState& state, Pane& pane);

private:
    QWidget* makeTable();
    void refresh();
    void showScore();
    void showRow(std::string_view key, MetricRow& row) const;
    void goTo(std::string_view key);

    LoadState& m_state;
    Label* m_title;
    Label* m_score;
    Label* m_outOf;
    Label* m_population;
    QProgressBar* m_progress;
    Label* m_why;
    Label* m_warnings;
    std::map<std::string_view, MetricRow*> m_rows;
    QWidget* m_table = nullptr;
};

} // namespace framelens::ui
