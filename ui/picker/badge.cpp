#include "ui/picker/badge.h"

#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QPainter>

namespace framelens::ui {
namespace {

constexpr double badgeHeight = 20;

QFont badgeFont() {
    return theme::font(theme::TextSize::Small, QFont::Medium);
}

} // namespace

QRectF badgeRect(const QString& text, QPointF centre) {
    QRectF rect(0, 0, QFontMetricsF(badgeFont()).horizontalAdvance(text) + 12, badgeHeight);
    rect.moveCenter(centre);
    return rect;
}

void paintBadge(QPainter& painter, const QRectF& rect, const QString& text, const QColor& fill,
                const QColor& ink) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::withAlpha(ink, 0.4));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, badgeHeight / 2, badgeHeight / 2);
    painter.setFont(badgeFont());
    painter.setPen(ink);
    painter.drawText(rect, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace framelens::ui
