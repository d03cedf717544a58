#include "ui/charts/plot.h"

#include <qcustomplot.h>

#include <cmath>

namespace framelens::ui {
namespace {

constexpr double leastColumnHeight = 1.5;
/// Room above and below the area, so that a line along its edge is drawn whole.
constexpr int bleed = 2;

void fill(QCPGraph& graph, const PlotSeries& series, double leastValue, double pixelRatio) {
    const bool isLine = series.style == PlotSeries::Style::Line;
    QVector<QCPGraphData> data;
    data.reserve(static_cast<qsizetype>(series.points.size()));
    for (const QPointF& point : series.points) {
        data.append({point.x(), isLine ? point.y() : std::max(point.y(), leastValue)});
    }
    graph.data()->set(data, true);
    graph.setLineStyle(isLine ? QCPGraph::lsLine : QCPGraph::lsImpulse);
    graph.setAntialiased(isLine);
    graph.setAdaptiveSampling(false);
    // Whole device pixels, or a fractional scale would leave seams between columns.
    const double width = isLine ? series.width : std::ceil(series.width * pixelRatio) / pixelRatio;
    graph.setPen(QPen(series.color, width));
}

} // namespace

/// Never shown. toPainter() would do, but it turns off the fast way to draw lines.
class Plot::Canvas : public QCustomPlot {
public:
    using QCustomPlot::draw;
};

Plot::Plot() : m_canvas(std::make_unique<Canvas>()) {
    m_canvas->setPlottingHint(QCP::phFastPolylines);
    m_canvas->xAxis->setVisible(false);
    m_canvas->yAxis->setVisible(false);
    m_canvas->axisRect()->setAutoMargins(QCP::msNone);
    m_canvas->axisRect()->setMargins({});
    m_canvas->axisRect()->setMinimumSize(1, 1);
}

Plot::~Plot() = default;

void Plot::draw(QPixmap& pixmap, const QRect& area, double maximum,
                std::span<const PlotSeries> series) {
    if (area.isEmpty()) {
        return;
    }
    const double perPixel = maximum / area.height();
    // QCustomPlot counts up from a rectangle's last row, not from its lower edge.
    m_canvas->setViewport(area.adjusted(0, 1 - bleed, 0, 1 + bleed));
    m_canvas->xAxis->setRange(0, area.width());
    m_canvas->yAxis->setRange(-bleed * perPixel, maximum + bleed * perPixel);

    m_canvas->clearGraphs();
    for (const PlotSeries& one : series) {
        if (one.style != PlotSeries::Style::CutOffs) {
            fill(*m_canvas->addGraph(), one, leastColumnHeight * perPixel,
                 pixmap.devicePixelRatio());
        }
    }
    QCPPainter painter(&pixmap);
    m_canvas->draw(&painter);
}

} // namespace framelens::ui
