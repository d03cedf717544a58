#include "ui/charts/pill.h"

#include <QPainter>

namespace framelens::ui {

QSizeF pillSize(const QPainter& painter, const QString& text) {
    return QSize(painter.fontMetrics().horizontalAdvance(text) + 14, 20);
}

void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QColor& ground,
               const QColor& ink) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(rect.toRect(), 4, 4);
    painter.setPen(ink);
    painter.drawText(rect.toRect(), Qt::AlignCenter, text);
    painter.restore();
}

} // namespace framelens::ui
