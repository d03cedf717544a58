#include "ui/charts/track.h"

#include "framelens/core/text.h"
#include "ui/charts/pill.h"
#include "ui/state/viewport.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <cmath>
#include <ranges>

namespace framelens::ui {
namespace {

constexpr int legendHeight = 20;
constexpr int textHeight = 14;

/// Where the values go, and how they map to it.
struct Frame {
    QRect area;
    TimeScale time;
    double maximum;
    double minimum;

    double xOf(Nanos moment) const { return area.left() + time.nearX(moment); }
    double yOf(double value) const {
        return area.top() +
               area.height() * (1 - std::min((value - minimum) / (maximum - minimum), 1.0));
    }
};

QString withUnit(double value, const QString& unit) {
    return (toQt(numberText(value)) + ' ' + unit).trimmed();
}

void paintAxes(QPainter& painter, const Frame& frame, const TrackContent& content) {
    const QRect& area = frame.area;
    const QColor grid = theme::withAlpha(theme::colors().line, 0.7);
    for (const Nanos tick : ticksOf(frame.time).times) {
        painter.fillRect(static_cast<int>(frame.xOf(tick)), area.top(), 1, area.height(), grid);
    }
    painter.fillRect(area.left(), area.bottom() + 1, area.width(), 1, theme::colors().line);

    painter.setPen(theme::colors().dim);
    const auto paintLabel = [&](double y, const QString& text) {
        painter.drawText(QRect(0, qRound(y) - textHeight / 2, area.left() - 6, textHeight),
                         Qt::AlignRight | Qt::AlignVCenter, text);
    };
    const int zeroY = area.bottom() + 2 - textHeight / 2;
    paintLabel(area.top(), withUnit(frame.maximum, content.unit));
    paintLabel(zeroY, withUnit(frame.minimum, {}));
    if (content.landmark) {
        const double y = frame.yOf(*content.landmark);
        if (y - area.top() >= textHeight && zeroY - y >= textHeight) {
            paintLabel(y, withUnit(*content.landmark, {}));
        }
    }
}

/// Those in view, each at least two pixels wide, and joined where they touch.
std::vector<QRect> rectsOf(const Stretches& stretches, const Frame& frame) {
    std::vector<QRect> rects;
    for (const TimeRange& own : stretches.ranges) {
        const TimeRange range{own.start - stretches.origin, own.end - stretches.origin};
        if (!range.overlaps(frame.time.range)) {
            continue;
        }
        const int left = qRound(frame.xOf(range.start));
        const int width = std::max(2, qRound(frame.xOf(range.end)) - left);
        const QRect rect = QRect(left, frame.area.top(), width, frame.area.height()) & frame.area;
        if (!rects.empty() && rect.left() <= rects.back().right()) {
            rects.back() |= rect;
        } else {
            rects.push_back(rect);
        }
    }
    return rects;
}

void paintStretches(QPainter& painter, const Frame& frame, const Stretches& stretches) {
    const int nameWidth = painter.fontMetrics().horizontalAdvance(stretches.name) + theme::grid;
    for (const QRect& rect : rectsOf(stretches, frame)) {
        painter.fillRect(rect, stretches.brush);
        if (!stretches.name.isEmpty() && rect.width() >= nameWidth + 4) {
            const int top = rect.bottom() - (stretches.nameLine + 1) * (textHeight + 2) - 2;
            const QRect label(rect.center().x() - nameWidth / 2, top, nameWidth, textHeight + 1);
            paintPill(painter, label, stretches.name, theme::colors().window, theme::colors().dim);
        }
    }
}

/// Fills each column from its top down to `ground`, as one picture: Qt hands every tall
/// translucent rectangle to other threads, which takes far longer than filling it.
void shadeColumns(QPainter& painter, int left, const std::vector<int>& tops, int ground,
                  const QColor& color) {
    const int highest = tops.empty() ? ground : std::max(0, std::ranges::min(tops));
    if (highest >= ground) {
        return;
    }
    QImage shade(static_cast<int>(tops.size()), ground - highest,
                 QImage::Format_ARGB32_Premultiplied);
    const QRgb pixel = qPremultiply(color.rgba());
    for (int y = highest; y < ground; ++y) {
        std::ranges::transform(tops, reinterpret_cast<QRgb*>(shade.scanLine(y - highest)),
                               [&](int top) { return y >= top ? pixel : 0; });
    }
    painter.drawImage(left, highest, shade);
}

/// Each column reaches to the one before, so that a jump between two is drawn as a step.
void paintRibbon(QPainter& painter, const Frame& frame, const Ribbon& ribbon) {
    const int ground = std::min(qRound(frame.yOf(0)), frame.area.bottom() + 1);
    std::vector<int> shadeTops(ribbon.columns.size(), ground);
    for (int x = 0; x < std::ssize(ribbon.columns); ++x) {
        auto [low, high] = ribbon.columns[x];
        if (std::isnan(low)) {
            continue;
        }
        if (x > 0 && !std::isnan(ribbon.columns[x - 1].low)) {
            low = std::min(low, ribbon.columns[x - 1].high);
            high = std::max(high, ribbon.columns[x - 1].low);
        }
        const int top = qRound(frame.yOf(high)) - 1;
        const int bottom = qRound(frame.yOf(low)) + 1;
        shadeTops[x] = bottom;
        painter.fillRect(frame.area.left() + x, top, 1, bottom - top, ribbon.color);
    }
    if (ribbon.shadesBelow) {
        shadeColumns(painter, frame.area.left(), shadeTops, ground,
                     theme::withAlpha(ribbon.color, 0.12));
    }
}

/// From the right; entries that do not fit are left out from the front.
void paintLegend(QPainter& painter, const QRect& area, const std::vector<LegendEntry>& legend) {
    constexpr int swatch = 10;
    int right = area.right() + 1;
    for (const LegendEntry& entry : std::views::reverse(legend)) {
        const int textWidth = painter.fontMetrics().horizontalAdvance(entry.text) + 1;
        const int left = right - textWidth - swatch - 5;
        if (left < area.left()) {
            return;
        }
        const int side = entry.isLine ? 2 : swatch;
        painter.fillRect(left, (legendHeight - side) / 2, swatch, side, entry.brush);
        painter.setPen(theme::colors().dim);
        painter.drawText(QRect(right - textWidth, 0, textWidth, legendHeight), Qt::AlignVCenter,
                         entry.text);
        right = left - 14;
    }
}

/// An arrowhead on each column that passes the top, and the value of the tallest.
void paintCutOffs(QPainter& painter, const Frame& frame, const TrackContent& content) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double top = frame.area.top();
    QPointF tallest;
    for (const PlotSeries& series : content.series) {
        painter.setBrush(series.color);
        std::optional<QPointF> previous;
        for (const QPointF& point : series.points) {
            if (series.style == PlotSeries::Style::Line || point.y() <= frame.maximum) {
                continue;
            }
            if (!previous || point.x() - previous->x() >= theme::grid) {
                const double x = frame.area.left() + point.x();
                painter.drawPolygon(QPolygonF({{x - 4, top + 1}, {x, top - 4}, {x + 4, top + 1}}));
                previous = point;
            }
            tallest = point.y() > tallest.y() ? point : tallest;
        }
    }
    if (tallest.y() > 0) {
        const QString text = withUnit(tallest.y(), content.unit);
        QRectF label(0, top + 1, pillSize(painter, text).width() - 6, textHeight + 2);
        const double x = frame.area.left() + tallest.x();
        label.moveLeft(x + 4 + label.width() < frame.area.right() ? x + 4 : x - 4 - label.width());
        paintPill(painter, label, text, theme::colors().window, theme::colors().text);
    }
}

} // namespace

Track::Track(Viewport& view, const QString& title, Source source)
    : TimelineRow(view, title), m_source(std::move(source)) {
    setMinimumHeight(5 * theme::grid);
}

void Track::paintContent(QPixmap& canvas) {
    const TrackContent content = m_source.content(scale());
    m_top = content.legend.empty() ? theme::grid : legendHeight;
    const Frame frame{plotArea().adjusted(0, m_top, 0, -2), scale(), content.maximum,
                      content.minimum};

    QPainter painter(&canvas);
    painter.setFont(theme::font(theme::TextSize::Small));
    if (const std::optional<ValueBand>& band = content.band) {
        const int top = qRound(frame.yOf(band->high));
        painter.fillRect(frame.area.left(), top, frame.area.width(),
                         qRound(frame.yOf(band->low)) - top, band->color);
    }
    paintAxes(painter, frame, content);
    paintLegend(painter, frame.area, content.legend);
    for (const Stretches& stretches : content.stretches) {
        paintStretches(painter, frame, stretches);
    }
    for (const Ribbon& ribbon : std::views::reverse(content.ribbons)) {
        paintRibbon(painter, frame, ribbon);
    }
    painter.end();

    if (!content.series.empty()) {
        m_plot.draw(canvas, frame.area, content.maximum, content.series);
    }
    ++m_plotCount;

    painter.begin(&canvas);
    painter.setFont(theme::font(theme::TextSize::Small));
    paintCutOffs(painter, frame, content);
}

void Track::paintOverlay(QPainter& painter) {
    TimelineRow::paintOverlay(painter);
    const double x = scale().xOf(view().cursor());
    if (x < 0 || x > scale().width || !parentWidget()->underMouse() || isPosing(*this)) {
        return;
    }
    if (const QString text = m_source.readout(view().cursor()); !text.isEmpty()) {
        QRectF pill({}, pillSize(painter, text));
        const bool fitsRight = x + theme::grid + pill.width() <= scale().width;
        pill.moveTo(fitsRight ? x + theme::grid : x - theme::grid - pill.width(),
                    (m_top + height() - pill.height()) / 2);
        paintPill(painter, pill, text, theme::colors().raised, theme::colors().text);
    }
}

} // namespace framelens::ui
