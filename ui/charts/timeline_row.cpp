#include "ui/charts/timeline_row.h"

#include "ui/state/viewport.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/chart_export.h"

#include <QMouseEvent>
#include <QPainter>

namespace framelens::ui {
namespace {

constexpr double leastDrag = 4;
constexpr double wheelNotch = 120;
constexpr double zoomPerNotch = 0.8;
constexpr double panPerNotch = 80;

} // namespace

TimelineRow::TimelineRow(Viewport& view, const QString& title) : m_view(view), m_title(title) {
    setAccessibleName(title);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&view, &Viewport::visibleChanged, this, &TimelineRow::invalidate);
    connect(&view, &Viewport::cursorChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &Viewport::selectionChanged, this, qOverload<>(&QWidget::update));
}

void TimelineRow::invalidate() {
    m_isStale = true;
    update();
}

TimeScale TimelineRow::scale() const {
    return {m_view.visible(), plotArea().width()};
}

void TimelineRow::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    renewCanvas(pixelRatioOf(painter));
    painter.drawPixmap(0, 0, m_canvas);
    if (!scale().empty()) {
        painter.setClipRect(plotArea());
        painter.translate(gutterWidth, 0);
        painter.setFont(theme::font(theme::TextSize::Small));
        paintOverlay(painter);
    }
}

void TimelineRow::renewCanvas(double ratio) {
    const QSize pixels(qCeil(width() * ratio), qCeil(height() * ratio));
    if (m_canvas.size() != pixels) {
        m_canvas = QPixmap(pixels);
        m_canvas.setDevicePixelRatio(ratio);
    } else if (!m_isStale) {
        return;
    }
    m_isStale = false;
    m_canvas.fill(m_isOnCard ? theme::colors().surface : theme::colors().window);
    if (!scale().empty()) {
        paintContent(m_canvas);
    }
    QPainter painter(&m_canvas);
    painter.setFont(theme::font(theme::TextSize::Small, m_side ? QFont::DemiBold : QFont::Normal));
    painter.setPen(m_side ? theme::sideColor(*m_side) : theme::colors().dim);
    painter.drawText(QRect(0, contentTop(), gutterWidth, height() - contentTop()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_title, Qt::ElideMiddle, gutterWidth - 4));
}

void TimelineRow::paintOverlay(QPainter& painter) {
    const theme::Colors& colors = theme::colors();
    const TimeScale time = scale();
    const auto paintLine = [&](Nanos moment, const QColor& color) {
        if (time.range.start <= moment && moment <= time.range.end) {
            const int x = std::min(static_cast<int>(time.xOf(moment)), time.width - 1);
            painter.fillRect(x, 0, 1, height(), color);
        }
    };
    if (const std::optional<TimeRange> selection = m_view.selection()) {
        const auto left = static_cast<int>(time.nearX(selection->start));
        const auto right = static_cast<int>(time.nearX(selection->end));
        painter.fillRect(left, 0, right - left, height(), theme::withAlpha(colors.accent, 0.1));
        paintLine(selection->start, colors.accent);
        paintLine(selection->end, colors.accent);
    }
    if (!isPosing(*this)) {
        paintLine(m_view.cursor(), theme::withAlpha(colors.text, 0.7));
    }
}

void TimelineRow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange) {
        invalidate();
    }
    QWidget::changeEvent(event);
}

Grip TimelineRow::selectionEdgeAt(double x) const {
    const std::optional<TimeRange> selection = m_view.selection();
    const Grip grip = selection ? gripAt(*selection, scale(), x) : Grip::None;
    return grip == Grip::Body ? Grip::None : grip;
}

Qt::CursorShape TimelineRow::pointerAt(QPointF position) const {
    return selectionEdgeAt(position.x()) == Grip::None ? Qt::ArrowCursor : Qt::SizeHorCursor;
}

void TimelineRow::beginDrag(QPointF pressed) {
    m_selecting = {selectionEdgeAt(pressed.x()), m_view.selection().value_or(TimeRange{}),
                   scale().timeAt(pressed.x())};
}

void TimelineRow::dragTo(QPointF position) {
    m_view.setSelection(m_selecting.at(scale().timeAt(position.x()), m_view.span()));
}

void TimelineRow::click(QPointF) {
    m_view.setSelection(std::nullopt);
}

void TimelineRow::panTo(Nanos time, double x) {
    m_view.pan(time - scale().timeAt(x));
}

void TimelineRow::moveCursorTo(double x) {
    const TimeScale time = scale();
    m_view.setCursor(std::clamp(time.timeAt(x), time.range.start, time.range.end));
}

void TimelineRow::mousePressEvent(QMouseEvent* event) {
    const QPointF position = inPlot(event->position());
    const bool isOurs = event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton;
    if (isOurs && event->buttons() == event->button() && position.x() >= -theme::grid) {
        m_press = Press{event->button(), position, scale().timeAt(position.x())};
        moveCursorTo(position.x());
    }
}

void TimelineRow::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = inPlot(event->position());
    if (!m_press) {
        setCursor(pointerAt(position));
    } else if (m_press->button == Qt::MiddleButton || m_dragPans) {
        panTo(m_press->time, position.x());
    } else {
        if (!m_press->isDrag && std::abs(position.x() - m_press->position.x()) >= leastDrag) {
            m_press->isDrag = true;
            beginDrag(m_press->position);
        }
        if (m_press->isDrag) {
            dragTo(position);
        }
    }
    if (m_press || position.x() >= 0) {
        moveCursorTo(position.x());
    }
}

void TimelineRow::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_press || m_press->button != event->button()) {
        return;
    }
    const Press press = *m_press;
    m_press.reset();
    if (press.isDrag) {
        endDrag();
    } else if (press.button == Qt::LeftButton) {
        click(press.position);
    }
}

void TimelineRow::wheelEvent(QWheelEvent* event) {
    const double x = inPlot(event->position()).x();
    const QPointF notches = QPointF(event->angleDelta()) / wheelNotch;
    const bool isSideways = std::abs(notches.x()) > std::abs(notches.y());
    if (isSideways || event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_view.pan(scale().lengthOf(-panPerNotch * (isSideways ? notches.x() : notches.y())));
    } else if (notches.y() < 0 && m_view.visible() == m_view.span()) {
        event->ignore(); // There is no more to show, so a page around the row may scroll.
    } else {
        m_view.zoom(std::pow(zoomPerNotch, notches.y()), scale().timeAt(x));
    }
    moveCursorTo(x);
}

} // namespace framelens::ui
