#pragma once

#include "ui/charts/point_chart.h"
#include "ui/charts/value_axis.h"
#include "ui/compare/side_runs.h"

namespace framelens::ui {

/// Every run of one row as a dot, in a lane for each side, with a bar at the median.
class RunDots : public PointChart {
    Q_OBJECT

public:
    RunDots();

    void setRuns(metrics::Quantity quantity, std::vector<SideRuns> sides);

    /// Side by side, and from the lowest value up within each.
    std::vector<QPointF> points() const override;
    QString tipOf(std::size_t point) const override;

Q_SIGNALS:
    void runChosen(SessionId id, const app::RunValue& run);

protected:
    void activate(std::size_t point) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Dot {
        std::size_t lane = 0;
        app::RunValue run;
    };

    QRectF plotArea() const;
    QRectF laneArea(std::size_t lane) const;
    ValueAxis axis() const;
    const SessionRecord& recordOf(const Dot& dot) const;
    void paintLane(QPainter& painter, std::size_t lane, const ValueAxis& values) const;

    metrics::Quantity m_quantity;
    std::vector<SideRuns> m_sides;
    std::vector<Dot> m_dots;
    int m_longestLabel = 0; ///< In pixels.
};

} // namespace framelens::ui
