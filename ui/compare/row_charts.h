#pragma once

#include "framelens/app/compare.h"
#include "ui/state/job_queue.h"

#include <QWidget>

namespace framelens::ui {

class Card;
class Label;
class PointChart;
class ProgressChart;
class RunDots;
class TrendChart;
class Workbench;

/// The cards under the table: every run of the selected row, a scene's curves of visual progress,
/// and the row's trend across versions.
class RowCharts : public QWidget {
    Q_OBJECT

public:
    explicit RowCharts(Workbench& workbench);

    /// `row` is one of the current comparison's.
    void setRow(const app::Row& row);

private:
    struct ChartCard {
        Card* card = nullptr;
        Label* subject = nullptr;
    };

    ChartCard addCard(const QString& title, PointChart* chart);

    Workbench& m_workbench;
    RunDots* m_dots;
    TrendChart* m_trend;
    ProgressChart* m_progress;
    ChartCard m_progressCard;
    std::vector<ChartCard> m_cards;
    JobQueue m_reading{JobQueue::Policy::Supersede};
};

} // namespace framelens::ui
