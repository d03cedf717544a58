#include "ui/charts/point_chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr double reach = 12;

bool isOwnKey(int key) {
    return key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Return ||
           key == Qt::Key_Enter;
}

} // namespace

PointChart::PointChart() {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(17 * theme::grid);
}

void PointChart::pointsChanged() {
    setCurrent({});
    update();
}

void PointChart::paintRing(QPainter& painter, const std::vector<QPointF>& all) const {
    if (m_current && *m_current < all.size()) {
        painter.setPen(QPen(theme::colors().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(all[*m_current], 7.5, 7.5);
    }
}

bool PointChart::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (isOwnKey(static_cast<QKeyEvent*>(event)->key())) {
            event->accept();
            return true;
        }
        break;
    case QEvent::ToolTip:
        if (const auto point = pointAt(static_cast<QHelpEvent*>(event)->pos())) {
            QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                               plainTip(tipOf(*point)), this);
            return true;
        }
        QToolTip::hideText();
        break;
    case QEvent::FocusIn:
        setCurrent(points().empty() ? std::nullopt : std::optional<std::size_t>(0));
        break;
    case QEvent::FocusOut:
    case QEvent::Leave:
        setCurrent({});
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void PointChart::mouseMoveEvent(QMouseEvent* event) {
    setCurrent(pointAt(event->position()));
}

void PointChart::mousePressEvent(QMouseEvent* event) {
    event->setAccepted(event->button() == Qt::LeftButton);
}

void PointChart::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto point = pointAt(event->position()); point && event->button() == Qt::LeftButton) {
        activate(*point);
    }
}

void PointChart::keyPressEvent(QKeyEvent* event) {
    const std::vector<QPointF> all = points();
    if (all.empty() || !isOwnKey(event->key())) {
        QWidget::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const std::size_t step = event->key() == Qt::Key_Right ? 1 : all.size() - 1;
        const std::size_t next = m_current ? (*m_current + step) % all.size() : 0;
        setCurrent(next);
        QToolTip::showText(mapToGlobal(all[next].toPoint()), plainTip(tipOf(next)), this);
    } else if (m_current) {
        activate(*m_current);
    }
}

std::optional<std::size_t> PointChart::pointAt(const QPointF& position) const {
    const std::vector<QPointF> all = points();
    const auto distance = [&](const QPointF& point) { return QLineF(point, position).length(); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    if (nearest == all.end() || distance(*nearest) > reach) {
        return std::nullopt;
    }
    return nearest - all.begin();
}

void PointChart::setCurrent(std::optional<std::size_t> point) {
    if (std::exchange(m_current, point) != point) {
        setCursor(point ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

} // namespace framelens::ui
