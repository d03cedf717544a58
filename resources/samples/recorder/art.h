#pragma once

#include <QColor>
#include <QPainter>

// Drawing that the game and the phone share.
namespace samples {

struct Palette {
    QColor sky;
    QColor horizon;
    QColor sun;
    QColor ground;
};

inline const Palette morning{0x1f4f9e, 0xa9dcf2, 0xfff6d5, 0x0c2140};
inline const Palette dusk{0x261046, 0xf0696a, 0xffd98a, 0x170a26};
inline const Palette aurora{0x062433, 0x4fd6b0, 0xeafff6, 0x04171f};

/// The same number from 0 to 1 for the same arguments.
double noise(int index, int salt);

QColor faded(QColor colour, double opacity);

void drawGlow(QPainter& painter, QPointF centre, double radius, QColor colour);

/// Sky, sun and four mountain ranges, which slide at different speeds as `scroll` grows.
void drawLandscape(QPainter& painter, QRectF area, const Palette& palette, double scroll);

struct TextStyle {
    int pixels = 14;
    QColor colour = Qt::white;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;
};

void drawLabel(QPainter& painter, QRectF area, const QString& text, const TextStyle& style);

void fillRounded(QPainter& painter, QRectF area, double radius, const QBrush& brush);

} // namespace samples
