#include "ui/picker/viewing/magnifier.h"

#include "ui/widgets/picture_painting.h"

#include <algorithm>
#include <cmath>

namespace framelens::ui {
namespace {

constexpr double mostFactor = 64;
/// Steps out add up to the steps in only but for rounding.
constexpr double nearlyWhole = 0.999;

} // namespace

void Magnifier::zoom(double steps, QPointF about) {
    const double side = std::max(m_visible.width() / std::exp2(steps / 2), 1 / mostFactor);
    show(about - (about - m_visible.topLeft()) * side / m_visible.width(),
         side > nearlyWhole ? 1 : side);
}

void Magnifier::pan(QPointF distance) {
    show(m_visible.topLeft() + distance, m_visible.width());
}

void Magnifier::fit() {
    show({}, 1);
}

QTransform Magnifier::placement(const QRectF& target, int quarterTurns) const {
    const QSizeF upright = turned(target.size(), quarterTurns) * factor();
    return QTransform::fromTranslate(target.center().x(), target.center().y())
        .rotate(90.0 * quarterTurns)
        .scale(upright.width(), upright.height())
        .translate(-m_visible.center().x(), -m_visible.center().y());
}

void Magnifier::show(QPointF corner, double side) {
    const QRectF visible(std::clamp(corner.x(), 0.0, 1 - side),
                         std::clamp(corner.y(), 0.0, 1 - side), side, side);
    if (visible != m_visible) {
        m_visible = visible;
        Q_EMIT changed();
    }
}

} // namespace framelens::ui
