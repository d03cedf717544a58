#pragma once

#include <QRectF>

class QImage;
class QPainter;

namespace framelens::ui {

/// The size after clockwise quarter turns.
QSizeF turned(QSizeF size, int quarterTurns);

/// The largest rectangle of that shape, centred in `bounds`.
QRectF fitted(QSizeF shape, const QRectF& bounds);

/// Fills `target` with the turned picture, smoothly scaled and with round corners. A null picture
/// is drawn as an empty tile.
void paintPicture(QPainter& painter, const QRectF& target, const QImage& picture, int quarterTurns,
                  double radius);

} // namespace framelens::ui
