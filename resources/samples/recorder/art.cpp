#include "resources/samples/recorder/art.h"

#include <cmath>

namespace samples {
namespace {

QColor mixed(QColor from, QColor to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QPolygonF ridge(QRectF area, int layer, double scroll) {
    const double step = area.height() * 0.13;
    const double offset = scroll * (layer + 1) * (layer + 1) / 4 / step;
    QPolygonF outline{area.bottomRight(), area.bottomLeft()};
    for (int i = static_cast<int>(offset); (i - 1 - offset) * step < area.width(); ++i) {
        const double height = 0.11 * noise(i, layer) + 0.06 * std::sin(i * 0.7 + layer * 2);
        outline << QPointF(area.left() + (i - offset) * step,
                           area.top() + area.height() * (0.63 + 0.1 * layer - height));
    }
    return outline;
}

} // namespace

double noise(int index, int salt) {
    const double value = std::sin(index * 12.9898 + salt * 78.233) * 43758.5453;
    return value - std::floor(value);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

void drawGlow(QPainter& painter, QPointF centre, double radius, QColor colour) {
    QRadialGradient glow(centre, radius);
    glow.setStops({{0, colour}, {1, faded(colour, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(centre, radius, radius);
}

void drawLandscape(QPainter& painter, QRectF area, const Palette& palette, double scroll) {
    QLinearGradient sky(area.topLeft(), area.bottomLeft());
    sky.setStops({{0, palette.sky}, {0.68, palette.horizon}});
    painter.fillRect(area, sky);

    const double radius = area.height() * 0.085;
    const QPointF sun =
        area.topLeft() +
        QPointF(area.width() * (0.5 + 0.2 * std::cos(scroll / 300)), area.height() * 0.33);
    drawGlow(painter, sun, radius * 3.5, faded(palette.sun, 0.5));
    painter.setBrush(palette.sun);
    painter.drawEllipse(sun, radius, radius);

    const QColor haze = mixed(palette.horizon, palette.sky, 0.5F);
    for (int layer = 0; layer < 4; ++layer) {
        painter.setBrush(mixed(haze, palette.ground, static_cast<float>(layer) / 3));
        painter.drawPolygon(ridge(area, layer, scroll));
    }
}

void drawLabel(QPainter& painter, QRectF area, const QString& text, const TextStyle& style) {
    QFont font("Inter");
    font.setPixelSize(style.pixels);
    font.setWeight(style.weight);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
    painter.setPen(style.colour);
    painter.drawText(area, text, QTextOption(style.alignment | Qt::AlignVCenter));
    painter.setPen(Qt::NoPen);
}

void fillRounded(QPainter& painter, QRectF area, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

} // namespace samples
