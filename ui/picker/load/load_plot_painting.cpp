#include "framelens/core/text.h"
#include "ui/charts/pill.h"
#include "ui/picker/load/load_plot.h"
#include "ui/picker/load/load_state.h"
#include "ui/picker/load/step_line.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr double lineHeight = 16;
constexpr double areaStrength = 0.22;

void fillTo(QPainter& painter, QPolygonF line, double y, const QColor& color) {
    line << QPointF(line.back().x(), y) << QPointF(line.front().x(), y);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::withAlpha(color, areaStrength));
    painter.drawPolygon(line);
}

void upright(QPainter& painter, double x, double top, double bottom) {
    painter.drawLine(QLineF(std::floor(x) + 0.5, top, std::floor(x) + 0.5, bottom));
}

} // namespace

void LoadPlot::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(theme::TextSize::Small));
    paintRuler(painter);
    paintMilestones(painter);
    paintCurve(painter);
    for (const Track& track : m_tracks) {
        paintTrack(painter, track);
    }
}

std::vector<std::pair<QString, QRectF>> LoadPlot::rulerLabels(const QPainter& painter) const {
    std::vector<std::pair<QString, QRectF>> labels;
    const TimeTicks ticks = ticksOf(m_scale);
    for (const Nanos time : ticks.times) {
        const QString text =
            QObject::tr("%1 s").arg(toQt(numberText(toSeconds(time), ticks.decimals)));
        const double width = painter.fontMetrics().horizontalAdvance(text) + 2;
        if (xOf(time) + width / 2 <= m_area.right()) {
            labels.emplace_back(
                text, QRectF(xOf(time) - width / 2, m_ruler.top() + 4, width, lineHeight));
        }
    }
    return labels;
}

void LoadPlot::paintRuler(QPainter& painter) const {
    const theme::Colors& colors = theme::colors();
    painter.setPen(colors.dim);
    for (const auto& [text, rect] : rulerLabels(painter)) {
        upright(painter, rect.center().x(), m_ruler.top(), m_ruler.top() + 3);
        painter.drawText(rect, Qt::AlignCenter, text);
    }
    painter.fillRect(QRectF(m_area.left(), m_curve.bottom(), m_area.width(), 1), colors.line);
    for (const Track& track : m_tracks) {
        painter.fillRect(QRectF(m_area.left(), track.rect.bottom(), m_area.width(), 1),
                         colors.line);
    }
}

void LoadPlot::paintCurve(QPainter& painter) const {
    const theme::Colors& colors = theme::colors();
    const QRectF gutter = gutterOf(m_curve);
    painter.setPen(colors.dim);
    painter.drawText(gutter, Qt::AlignTop, QObject::tr("Progress"));
    const std::optional<double> index = figureIn(m_shown.load.metrics, metrics::speedIndexKey);
    painter.drawText(gutter.adjusted(16, lineHeight + 2, 0, 0), Qt::AlignTop,
                     toQt(loadQuantity(metrics::speedIndexKey).label) + '\n' +
                         (index ? loadMillis(*index) : QString()));
    painter.fillRect(QRectF(gutter.left(), gutter.top() + lineHeight + 5, 10, 10),
                     theme::withAlpha(colors.accent, 1.5 * areaStrength));

    const QRectF plot = m_curve.adjusted(0, 2, 0, -1);
    const QPolygonF line =
        progressLine(m_shown.load.progress, plot, [this](Nanos time) { return xOf(time); });
    if (line.isEmpty()) {
        return;
    }
    fillTo(painter, line, plot.top(), colors.accent);
    painter.setPen(QPen(colors.accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(colors.accent, 1, Qt::DotLine));
    painter.drawLine(line.back(), QPointF(plot.right(), line.back().y()));
}

void LoadPlot::paintTrack(QPainter& painter, const Track& track) const {
    painter.setPen(theme::colors().dim);
    painter.drawText(gutterOf(track.rect), Qt::AlignVCenter, track.title);

    // From the reading that holds at the left edge.
    const auto& [times, values] = *track.series;
    const auto readBy = [&track](Nanos time) {
        return std::ranges::upper_bound(track.series->times, time) - track.series->times.begin();
    };
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(readBy(m_scale.range.start) - 1, 0);
    const std::ptrdiff_t end = readBy(m_scale.range.end);
    if (first >= end) {
        return;
    }
    const double most =
        std::max(1.0, *std::max_element(values.begin() + first, values.begin() + end));
    const QRectF plot = track.rect.adjusted(0, 5, 0, 0);
    QPolygonF line;
    QPolygonF readings;
    for (std::ptrdiff_t i = first; i < end; ++i) {
        readings << QPointF(xOf(times[i]), plot.bottom() - plot.height() * values[i] / most);
        stepTo(line, readings.back());
    }
    if (end < std::ssize(times)) {
        line << QPointF(plot.right(), line.back().y());
    }
    const QColor color = theme::sideColor(track.color);
    painter.save();
    painter.setClipRect(track.rect.adjusted(0, 0, 0, 3));
    fillTo(painter, line, plot.bottom(), color);
    painter.setPen(QPen(color, 1.25));
    painter.drawPolyline(line);
    if (track.marksReadings) {
        painter.setPen(QPen(color, 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(readings);
    }
    painter.restore();
}

void LoadPlot::paintMilestones(QPainter& painter) const {
    const theme::Colors& colors = theme::colors();
    for (const auto& [milestone, lines, rect] : m_tags) {
        const double x = xOf(milestone.time);
        if (milestone.band > Nanos{}) {
            const double from = std::max(xOf(milestone.time - milestone.band), m_curve.left());
            painter.fillRect(QRectF(QPointF(from, m_curve.top()), QPointF(x, m_ruler.top())),
                             QBrush(theme::withAlpha(colors.second, 0.4), Qt::BDiagPattern));
        }
        const QColor color = milestone.band > Nanos{} ? colors.second : colors.dim;
        painter.setPen(theme::withAlpha(color, 0.7));
        painter.drawLine(QLineF(
            std::clamp(x, rect.left() + 4, rect.left() + 4 + std::max(rect.width() - 8, 0.0)),
            rect.bottom() + 1, std::floor(x) + 0.5, m_curve.top()));
        painter.setPen(QPen(theme::withAlpha(color, 0.7), 1, Qt::DashLine));
        upright(painter, x, m_curve.top(), m_ruler.top());

        painter.setPen(milestone.band > Nanos{} ? colors.second : colors.text);
        QRectF line(rect.topLeft(),
                    QSizeF(rect.width(), rect.height() / static_cast<double>(lines.size())));
        for (const QString& text : lines) {
            if (!m_isCompact && &text == &lines.back()) {
                painter.setPen(colors.dim);
            }
            painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight,
                                                              static_cast<int>(rect.width()) + 1));
            line.translate(0, line.height());
        }
    }
}

void LoadPlot::paintCursor(QPainter& painter, Nanos time, const QColor& color) const {
    if (time >= m_scale.range.start && time <= m_scale.range.end) {
        painter.setPen(QPen(color, 1));
        upright(painter, xOf(time), m_curve.top(), m_ruler.top() + 3);
        const double x = std::floor(xOf(time)) + 0.5;
        const double y = m_filmstrip.bottom();
        painter.setPen(QPen(theme::colors().surface, 1));
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({{x - 6, y + 2}, {x + 6, y + 2}, {x, y - 6}}));
    }
}

void LoadPlot::paintReadout(QPainter& painter, Nanos time) const {
    const theme::Colors& colors = theme::colors();
    painter.setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    painter.setPen(colors.text);
    painter.drawText(gutterOf(m_curve), Qt::AlignRight | Qt::AlignTop, progressAt(time));
    for (const Track& track : m_tracks) {
        painter.drawText(gutterOf(track.rect), Qt::AlignRight | Qt::AlignVCenter,
                         track.textAt(time));
    }
    const QString text = loadMillis(toMillis(time));
    QRectF pill({}, pillSize(painter, text));
    // A frame outside the load has no place on the axis.
    const bool isInside = time >= m_scale.range.start && time <= m_scale.range.end;
    pill.moveTopLeft({isInside
                          ? std::min(xOf(time) - pill.width() / 2, m_area.right() - pill.width())
                          : m_area.left(),
                      m_ruler.top() + 3});
    for (const auto& [label, rect] : rulerLabels(painter)) {
        if (rect.intersects(pill.adjusted(-4, 0, 4, 0))) {
            painter.fillRect(rect, colors.surface);
        }
    }
    paintPill(painter, pill, text, colors.text, colors.window);
}

} // namespace framelens::ui
