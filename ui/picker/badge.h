#pragma once

#include <QRectF>

class QColor;
class QPainter;
class QString;

// A few words in a pill, readable on top of any picture.
namespace framelens::ui {

QRectF badgeRect(const QString& text, QPointF centre);

void paintBadge(QPainter& painter, const QRectF& rect, const QString& text, const QColor& fill,
                const QColor& ink);

} // namespace framelens::ui
