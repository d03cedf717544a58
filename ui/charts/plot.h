#pragma once

#include <QColor>
#include <QPointF>

#include <memory>
#include <span>
#include <vector>

class QPixmap;
class QRect;

namespace framelens::ui {

/// Points in order of x, which is in pixels from the plot's left edge; y is in the axis's unit.
/// A series holds a few points a pixel at most: reduce data to an envelope first.
struct PlotSeries {
    enum class Style {
        Line,    ///< A y that is NaN leaves a gap.
        Columns, ///< From 0 up to each point, and always tall enough to be seen.
        CutOffs, ///< Not plotted: the true values where a line passes the top, for a track to mark.
    };

    Style style = Style::Line;
    QColor color;
    double width = 1; ///< Of the line or of each column, in pixels.
    std::vector<QPointF> points;
};

/// Draws series with QCustomPlot, whose header is too slow to compile anywhere else.
class Plot {
public:
    Plot();
    ~Plot();

    /// Draws over `area` of the pixmap, which no painter may have open. Its bottom is 0, its top
    /// `maximum`, and later series cover earlier ones.
    void draw(QPixmap& pixmap, const QRect& area, double maximum,
              std::span<const PlotSeries> series);

private:
    class Canvas;

    std::unique_ptr<Canvas> m_canvas;
};

} // namespace framelens::ui
