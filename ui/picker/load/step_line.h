#pragma once

#include "framelens/core/figures.h"

#include <QPolygonF>

#include <span>

// Lines of values that hold until the next.
namespace framelens::ui {

inline void stepTo(QPolygonF& line, QPointF point) {
    if (!line.isEmpty()) {
        line << QPointF(point.x(), line.back().y());
    }
    line << point;
}

/// 0% is at the bottom of `plot`, and 100% at its top. `xOf` places a time.
template <typename Place>
QPolygonF progressLine(std::span<const ProgressStep> steps, const QRectF& plot, Place xOf) {
    QPolygonF line;
    for (const ProgressStep& step : steps) {
        stepTo(line, {xOf(step.time), plot.bottom() - plot.height() * step.percent / 100});
    }
    return line;
}

} // namespace framelens::ui
