#pragma once

#include <QObject>
#include <QRectF>
#include <QTransform>

namespace framelens::ui {

/// The part of the picture that the start, current and end frames all show. Points and rectangles
/// are in fractions of the upright picture, as areas are.
class Magnifier : public QObject {
    Q_OBJECT

public:
    /// 1 when the whole picture is shown.
    double factor() const { return 1 / m_visible.width(); }
    bool isZoomed() const { return m_visible.width() < 1; }
    const QRectF& visible() const { return m_visible; }

    /// Positive steps zoom in, and two double the size. `about` stays where it is on screen.
    void zoom(double steps, QPointF about);
    void pan(QPointF distance);
    void fit();

    /// From the picture to the screen, where the visible part fills `target` after the turns.
    QTransform placement(const QRectF& target, int quarterTurns) const;

Q_SIGNALS:
    void changed();

private:
    void show(QPointF corner, double side);

    QRectF m_visible{0, 0, 1, 1};
};

} // namespace framelens::ui
