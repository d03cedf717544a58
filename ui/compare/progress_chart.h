#pragma once

#include "framelens/app/score.h"
#include "ui/charts/point_chart.h"
#include "ui/charts/time_scale.h"
#include "ui/compare/side_runs.h"

namespace framelens::ui {

/// Every run's curve of visual progress in its side's colour; that of the run with the median
/// Speed Index is strong. A run's point is where its picture is complete.
class ProgressChart : public PointChart {
    Q_OBJECT

public:
    struct Curve {
        std::size_t index = 0; ///< Of the side.
        std::shared_ptr<const app::Side> side;
        app::RunLoad run;
        bool isMedian = false;
    };

    ProgressChart();

    /// Runs without a measured load have no curve.
    void setRuns(const std::vector<SideRuns>& sides);
    const std::vector<Curve>& curves() const { return m_curves; }

    std::vector<QPointF> points() const override;
    QString tipOf(std::size_t point) const override;

Q_SIGNALS:
    void runChosen(framelens::SessionId id, const framelens::app::RunValue& run);

protected:
    void activate(std::size_t point) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plotArea() const;
    TimeScale scale() const;
    double xOf(Nanos time) const { return plotArea().left() + scale().xOf(time); }
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;

    std::vector<Curve> m_curves;
    Nanos m_length{};
};

} // namespace framelens::ui
