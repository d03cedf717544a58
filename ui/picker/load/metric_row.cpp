#include "ui/picker/load/metric_row.h"

#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>
#include <QVariant>

namespace framelens::ui {
namespace {

constexpr int inset = 6;
constexpr int pointsWidth = 30;
constexpr int resolutionWidth = 48;

} // namespace

MetricRow::MetricRow(Kind kind, Cells cells) : m_kind(kind) {
    setMinimumHeight(21);
    if (kind == Kind::Metric) {
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setProperty("clickable", true); // Enter is its own, and not the pane's.
    }
    setCells(std::move(cells));
}

void MetricRow::setCells(Cells cells) {
    m_cells = std::move(cells);
    setAccessibleName(m_cells.name);
    setAccessibleDescription(m_cells.explanation);
    setToolTip(plainTip(m_cells.explanation));
    update();
}

void MetricRow::paintEvent(QPaintEvent*) {
    const theme::Colors& colors = theme::colors();
    const bool isHeading = m_kind == Kind::Heading;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!isHeading && (underMouse() || hasFocus())) {
        painter.setPen(hasFocus() ? QPen(colors.accent) : QPen(Qt::NoPen));
        painter.setBrush(colors.raised);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    QRect room = rect().adjusted(inset, 0, -inset, 0);
    if (isHeading) {
        painter.fillRect(QRect(room.left(), room.bottom(), room.width(), 1), colors.line);
    }
    const auto write = [&](const QString& text, const QColor& color, Qt::Alignment side,
                           QFont::Weight weight = QFont::Normal) {
        painter.setFont(theme::font(theme::TextSize::Small, isHeading ? QFont::Normal : weight));
        painter.setPen(isHeading ? colors.dim : color);
        painter.drawText(room, static_cast<int>(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        return painter.fontMetrics().horizontalAdvance(text);
    };
    if (m_cells.value.isEmpty()) {
        room.setRight(room.right() - write(tr("not measured"), colors.dim, Qt::AlignRight));
        write(m_cells.name, colors.dim, Qt::AlignLeft);
        return;
    }
    if (m_cells.share) {
        QRectF bar(room.right() + 1 - 22, room.center().y() + 8, 22, 2);
        painter.fillRect(bar, colors.line);
        bar.setWidth(bar.width() * *m_cells.share);
        painter.fillRect(bar, colors.accent);
    }
    write(m_cells.points, m_cells.share ? colors.accent : colors.dim, Qt::AlignRight,
          QFont::Medium);
    room.setRight(room.right() - pointsWidth);
    // The resolution keeps to its value, and away from the points.
    const int wide =
        QFontMetrics(theme::font(theme::TextSize::Small)).horizontalAdvance(m_cells.resolution);
    const int left = room.left();
    room.setLeft(room.right() - std::max(resolutionWidth, wide + inset) + 2);
    write(m_cells.resolution, colors.dim, Qt::AlignLeft);
    room.setCoords(left, room.top(), room.left() - inset, room.bottom());
    room.setRight(room.right() - 3 -
                  write(m_cells.value, colors.text, Qt::AlignRight, QFont::Medium));
    write(m_cells.name, colors.text, Qt::AlignLeft);
}

void MetricRow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        Q_EMIT activated();
    }
}

void MetricRow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space) {
        Q_EMIT activated();
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        focusNextPrevChild(event->key() == Qt::Key_Down);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MetricRow::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        // Once the key's own event has passed, which would close it.
        QMetaObject::invokeMethod(
            this, [this] { QToolTip::showText(mapToGlobal(rect().bottomLeft()), toolTip(), this); },
            Qt::QueuedConnection);
    }
    QWidget::focusInEvent(event);
}

} // namespace framelens::ui
