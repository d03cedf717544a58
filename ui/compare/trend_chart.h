#pragma once

#include "framelens/app/compare.h"
#include "ui/charts/point_chart.h"
#include "ui/charts/value_axis.h"

namespace framelens::ui {

/// One row's median in every version, with the range of its runs.
class TrendChart : public PointChart {
    Q_OBJECT

public:
    TrendChart();

    /// `level`, the baseline's median, is drawn across, so that small losses can be seen to add up.
    void setTrend(metrics::Quantity quantity, std::vector<app::TrendPoint> versions, double level);
    /// Shows only this text.
    void setMessage(const QString& text);

    std::vector<QPointF> points() const override;
    QString tipOf(std::size_t point) const override;

Q_SIGNALS:
    void versionChosen(const std::vector<SessionId>& sessions);

protected:
    void activate(std::size_t point) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plotArea() const;
    double yOf(double value) const;
    void paintAxes(QPainter& painter, const std::vector<QPointF>& all) const;

    metrics::Quantity m_quantity;
    std::vector<app::TrendPoint> m_versions;
    double m_level = 0;
    ValueAxis m_axis;
    QString m_message;
};

} // namespace framelens::ui
