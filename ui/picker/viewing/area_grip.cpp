#include "ui/picker/viewing/area_grip.h"

#include <algorithm>

namespace framelens::ui {

std::optional<Grip> gripAt(const QRectF& rect, QPointF point) {
    constexpr double reach = 5;
    if (!rect.adjusted(-reach, -reach, reach, reach).contains(point)) {
        return std::nullopt;
    }
    // A small rectangle keeps a middle to be moved by.
    const double across = std::min(reach, rect.width() / 4);
    const double down = std::min(reach, rect.height() / 4);
    Grip grip;
    grip.setFlag(Qt::LeftEdge, point.x() < rect.left() + across);
    grip.setFlag(Qt::RightEdge, point.x() > rect.right() - across);
    grip.setFlag(Qt::TopEdge, point.y() < rect.top() + down);
    grip.setFlag(Qt::BottomEdge, point.y() > rect.bottom() - down);
    return grip;
}

Qt::CursorShape cursorFor(Grip grip) {
    const bool across = grip.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = grip.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down) {
        return grip.testFlag(Qt::LeftEdge) == grip.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                         : Qt::SizeBDiagCursor;
    }
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : Qt::SizeAllCursor;
}

QRectF dragged(const QRectF& rect, Grip grip, QPointF distance, const QRectF& bounds) {
    if (!grip) {
        const QPointF least = bounds.topLeft() - rect.topLeft();
        const QPointF most = bounds.bottomRight() - rect.bottomRight();
        return rect.translated(std::max(least.x(), std::min(distance.x(), most.x())),
                               std::max(least.y(), std::min(distance.y(), most.y())));
    }
    const auto shift = [grip](Qt::Edge edge, double by) { return grip.testFlag(edge) ? by : 0.0; };
    return rect.adjusted(shift(Qt::LeftEdge, distance.x()), shift(Qt::TopEdge, distance.y()),
                         shift(Qt::RightEdge, distance.x()), shift(Qt::BottomEdge, distance.y()))
               .normalized() &
           bounds;
}

} // namespace framelens::ui
