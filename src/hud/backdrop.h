#pragma once

#include <QImage>
#include <QRegion>

class QPainter;
class QWidget;

namespace framelens::hud {

/// The picture of the window that `painter` is painting `widget` into. Null if it paints
/// elsewhere, as for QWidget::grab().
const QImage* windowSurface(const QPainter& painter, const QWidget& widget);

/// The pixels beneath a translucent widget. With them it can repaint as if it were opaque, and
/// the widgets beneath are not asked to paint.
class Backdrop {
public:
    /// Call in a paint event for `region`, before anything is drawn.
    void keep(const QPainter& painter, const QWidget& widget, const QRegion& region);
    bool covers(const QWidget& widget) const;
    void restore(QPainter& painter, const QWidget& widget) const;
    void forget() { m_known = {}; }

private:
    QImage m_pixels;
    QRegion m_known;
};

} // namespace framelens::hud
