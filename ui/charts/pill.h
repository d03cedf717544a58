#pragma once

#include <QRectF>

class QColor;
class QPainter;
class QString;

// Short texts on a rounded ground, for values that are drawn over a chart.
namespace framelens::ui {

/// In the painter's font.
QSizeF pillSize(const QPainter& painter, const QString& text);

void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QColor& ground,
               const QColor& ink);

} // namespace framelens::ui
