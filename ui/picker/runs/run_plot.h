#pragma once

#include "framelens/app/runs.h"
#include "ui/charts/point_chart.h"
#include "ui/charts/value_axis.h"

namespace framelens::ui {

/// Response times in the order of the runs, one version after another, so that a drift shows. A run
/// that is in no figure is drawn too: a doubtful one as a ring, at the edge if it is off the scale,
/// and any other as a cross on the floor.
class RunPlot : public PointChart {
    Q_OBJECT

public:
    RunPlot();

    /// In the order of app::runsOf().
    void setRuns(std::vector<app::Run> runs);

    /// One for each run.
    std::vector<QPointF> points() const override;
    QString tipOf(std::size_t point) const override;

Q_SIGNALS:
    void runChosen(int place);

protected:
    void activate(std::size_t point) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// A version's runs, which lie side by side.
    struct Lane {
        std::size_t first = 0;
        std::size_t end = 0;
        app::RunStatistics statistics;
    };

    QRectF plotArea() const;
    QRectF laneArea(std::size_t lane) const;
    double yOf(double millis) const;
    void paintAxis(QPainter& painter) const;
    void paintLane(QPainter& painter, std::size_t lane, const std::vector<QPointF>& all) const;

    std::vector<app::Run> m_runs;
    std::vector<Lane> m_lanes;
    ValueAxis m_axis;
};

} // namespace framelens::ui
