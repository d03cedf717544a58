#include "ui/charts/ruler.h"

#include "framelens/core/text.h"
#include "ui/charts/pill.h"
#include "ui/state/viewport.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

namespace framelens::ui {
namespace {

constexpr int barHeight = 2;
constexpr int textTop = 4;
constexpr int textHeight = 20;

/// Centred on `x` as far as the row allows.
QRectF labelRect(double x, double width, const TimeScale& scale) {
    return {std::max(0.0, std::min(x - width / 2, scale.width - width)), textTop, width,
            textHeight};
}

} // namespace

Ruler::Ruler(Viewport& view, Format format) : TimelineRow(view, {}), m_format(format) {
    setObjectName("ruler");
    setAccessibleName(tr("Time ruler"));
    setFixedHeight(textTop + textHeight);
}

QString Ruler::timeText(Nanos time, int decimals) const {
    return toQt(m_format == Format::Clock ? clockText(time, decimals)
                                          : numberText(toSeconds(time), decimals) + " s");
}

void Ruler::paintContent(QPixmap& canvas) {
    if (view().visible() == view().span()) {
        return;
    }
    const TimeScale whole{view().span(), scale().width};
    const double left = whole.xOf(view().visible().start);
    const double length = std::max<double>(theme::grid, whole.xOf(view().visible().end) - left);
    QPainter painter(&canvas);
    painter.translate(gutterWidth, 0);
    painter.fillRect(0, 0, whole.width, barHeight, theme::colors().line);
    painter.fillRect(QRectF(std::min(left, whole.width - length), 0, length, barHeight),
                     theme::colors().dim);
}

void Ruler::paintOverlay(QPainter& painter) {
    const theme::Colors& colors = theme::colors();
    const TimeScale time = scale();
    const Nanos cursor = view().cursor();
    QRectF pill;
    if (time.range.start <= cursor && cursor <= time.range.end && !isPosing(*this)) {
        painter.save();
        painter.setFont(theme::font(theme::TextSize::Small, QFont::DemiBold));
        const QString text = timeText(cursor, 3);
        // Sized for zeros, so that it does not tremble as the digits change.
        const QString zeros = QString(text.size() - 1, '0');
        pill = labelRect(time.xOf(cursor), pillSize(painter, zeros).width(), time);
        paintPill(painter, pill, text, colors.text, colors.window);
        painter.restore();
    }
    painter.setPen(colors.dim);
    const TimeTicks ticks = ticksOf(time);
    for (const Nanos tick : ticks.times) {
        const QString text = timeText(tick, ticks.decimals);
        const QRectF label =
            labelRect(time.xOf(tick), painter.fontMetrics().horizontalAdvance(text) + 2, time);
        if (!label.intersects(pill)) {
            painter.drawText(label, Qt::AlignCenter, text);
        }
    }
}

Qt::CursorShape Ruler::pointerAt(QPointF) const {
    return view().visible() == view().span() ? Qt::ArrowCursor : Qt::OpenHandCursor;
}

void Ruler::beginDrag(QPointF pressed) {
    m_held = scale().timeAt(pressed.x());
}

void Ruler::dragTo(QPointF position) {
    panTo(m_held, position.x());
}

} // namespace framelens::ui
