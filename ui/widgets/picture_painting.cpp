#include "ui/widgets/picture_painting.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace framelens::ui {
namespace {

/// QPainter's own scaling samples four pixels, which turns reduced text into noise.
QPixmap scaledPixmap(const QImage& picture, QSize size, int quarterTurns) {
    const QString key = QString("picture %1 %2 %3 %4")
                            .arg(picture.cacheKey())
                            .arg(size.width())
                            .arg(size.height())
                            .arg(quarterTurns);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        const QImage scaled = picture.scaled(turned(size, quarterTurns).toSize(),
                                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        pixmap = QPixmap::fromImage(scaled.transformed(QTransform().rotate(90.0 * quarterTurns)));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace

QSizeF turned(QSizeF size, int quarterTurns) {
    return quarterTurns % 2 == 0 ? size : size.transposed();
}

QRectF fitted(QSizeF shape, const QRectF& bounds) {
    QRectF rect({}, shape.scaled(bounds.size(), Qt::KeepAspectRatio));
    rect.moveCenter(bounds.center());
    return rect;
}

void paintPicture(QPainter& painter, const QRectF& target, const QImage& picture, int quarterTurns,
                  double radius) {
    const QRect area = target.toRect();
    if (area.isEmpty()) {
        return;
    }
    QBrush brush(theme::colors().raised);
    if (!picture.isNull()) {
        const double ratio = painter.device()->devicePixelRatioF();
        brush = QBrush(scaledPixmap(picture, area.size() * ratio, quarterTurns));
        brush.setTransform(
            QTransform::fromTranslate(area.x(), area.y()).scale(1 / ratio, 1 / ratio));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
    // A hairline keeps a picture of the pane's own colour from melting into it.
    painter.setPen(theme::withAlpha(theme::colors().text, 0.1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace framelens::ui
