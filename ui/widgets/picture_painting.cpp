#include "ui/widgets/picture_painting.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace framelens::ui {
namespace {

/// QPainter's own scaling samples four pixels, which turns reduced text into noise.
QImage scaledTo(const QImage& picture, QSize size, int quarterTurns) {
    return picture
        .scaled(turned(size, quarterTurns).toSize(), Qt::IgnoreAspectRatio,
                Qt::SmoothTransformation)
        .transformed(QTransform().rotate(90.0 * quarterTurns));
}

QPixmap framedPicture(const QImage& picture, QSize size, double ratio, int quarterTurns,
                      double radius) {
    QPixmap framed(size * ratio);
    framed.fill(Qt::transparent);
    QPainter painter(&framed);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture.isNull() ? QBrush(theme::colors().raised)
                                      : QBrush(scaledTo(picture, framed.size(), quarterTurns)));
    painter.drawRoundedRect(framed.rect(), radius * ratio, radius * ratio);
    // A hairline keeps a picture of the pane's own colour from melting into it.
    painter.setPen(QPen(theme::withAlpha(theme::colors().text, 0.1), ratio));
    painter.setBrush(Qt::NoBrush);
    const double inset = ratio / 2;
    painter.drawRoundedRect(QRectF(framed.rect()).adjusted(inset, inset, -inset, -inset),
                            radius * ratio, radius * ratio);
    painter.end();
    framed.setDevicePixelRatio(ratio);
    return framed;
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
    // Rounding the corners costs many times what copying the result does.
    const double ratio = painter.device()->devicePixelRatioF();
    const QString key = QString::asprintf("picture %lld %d %d %g %d %g %d", picture.cacheKey(),
                                          area.width(), area.height(), ratio, quarterTurns, radius,
                                          static_cast<int>(theme::scheme()));
    QPixmap framed;
    if (!QPixmapCache::find(key, &framed)) {
        framed = framedPicture(picture, area.size(), ratio, quarterTurns, radius);
        QPixmapCache::insert(key, framed);
    }
    painter.drawPixmap(area.topLeft(), framed);
}

} // namespace framelens::ui
