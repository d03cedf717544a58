#include "ui/picker/runs/run_plot.h"

#include "ui/picker/picker_text.h"
#include "ui/picker/runs/run_text.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace framelens::ui {
namespace {

constexpr double radius = 4;
constexpr int axisWidth = 8 * theme::grid;
constexpr int labelHeight = 20;
/// Under the lowest value, for the runs that have none.
constexpr int floorHeight = 12;

bool hasValue(const app::Run& run) {
    return run.scene && run.scene->status != SceneStatus::Excluded;
}

bool isDoubtful(const app::Run& run) {
    return run.scene && statusText(*run.scene).tone == Tone::Warning;
}

void paintCross(QPainter& painter, QPointF centre, const QColor& color) {
    constexpr double arm = 3;
    painter.setPen(QPen(color, 1.5));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

} // namespace

RunPlot::RunPlot() {
    setObjectName("runPlot");
    setAccessibleName(tr("Response times in run order"));
    setMinimumHeight(20 * theme::grid);
}

void RunPlot::setRuns(std::vector<app::Run> runs) {
    m_runs = std::move(runs);
    m_lanes.clear();
    std::size_t first = 0;
    for (const app::RunStatistics& version : app::statisticsOf(m_runs)) {
        const auto count = std::ranges::count(m_runs, version.version, &app::Run::version);
        m_lanes.push_back({first, first + static_cast<std::size_t>(count), version});
        first = m_lanes.back().end;
    }
    // One wild proposal must not flatten the drift of the rest.
    const auto isCounted = [](const app::Run& run) { return hasValue(run) && !isDoubtful(run); };
    const bool anyIsCounted = std::ranges::any_of(m_runs, isCounted);
    std::vector<double> values;
    for (const app::Run& run : m_runs) {
        if (anyIsCounted ? isCounted(run) : hasValue(run)) {
            values.push_back(toMillis(run.scene->responseTime()));
        }
    }
    m_axis = values.empty() ? ValueAxis()
                            : axisAround(std::ranges::min(values), std::ranges::max(values), 6, 0);
    pointsChanged();
}

QRectF RunPlot::plotArea() const {
    return QRectF(rect()).adjusted(axisWidth, theme::grid, 0, -labelHeight - floorHeight);
}

/// Each run has the same width, and each lane that of one more for its margins.
QRectF RunPlot::laneArea(std::size_t lane) const {
    const QRectF plot = plotArea();
    const double each = plot.width() / static_cast<double>(m_runs.size() + m_lanes.size());
    const Lane& own = m_lanes[lane];
    return {plot.left() + each * static_cast<double>(own.first + lane), plot.top(),
            each * static_cast<double>(own.end - own.first + 1), plot.height()};
}

double RunPlot::yOf(double millis) const {
    const QRectF plot = plotArea();
    const double share = m_axis.shareOf(millis);
    return share < 0 ? plot.bottom() + floorHeight / 2.0
                     : plot.bottom() - std::min(share, 1.0) * plot.height();
}

std::vector<QPointF> RunPlot::points() const {
    std::vector<QPointF> all;
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        const QRectF area = laneArea(lane);
        const Lane& own = m_lanes[lane];
        const double each = area.width() / static_cast<double>(own.end - own.first + 1);
        for (std::size_t place = own.first; place < own.end; ++place) {
            const app::Run& run = m_runs[place];
            all.emplace_back(area.left() + each * static_cast<double>(place - own.first + 1),
                             hasValue(run) ? yOf(toMillis(run.scene->responseTime()))
                                           : area.bottom() + floorHeight / 2.0);
        }
    }
    return all;
}

QString RunPlot::tipOf(std::size_t point) const {
    const app::Run& run = m_runs.at(point);
    const QString time = hasValue(run) ? millisText(run.scene->responseTime()) : QString();
    return runTitle(run) + '\n' +
           dotted({time, run.scene ? statusText(*run.scene).text : tr("Missing")});
}

void RunPlot::activate(std::size_t point) {
    Q_EMIT runChosen(static_cast<int>(point));
}

void RunPlot::paintAxis(QPainter& painter) const {
    const QRectF plot = plotArea();
    for (const double tick : m_axis.ticks) {
        const double y = std::round(yOf(tick));
        painter.setPen(theme::withAlpha(theme::colors().line, 0.6));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme::colors().dim);
        painter.drawText(QRectF(0, y - theme::grid, axisWidth - theme::grid, 2 * theme::grid),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         tr("%1 ms").arg(m_axis.textOf(tick)));
    }
}

void RunPlot::paintLane(QPainter& painter, std::size_t lane,
                        const std::vector<QPointF>& all) const {
    const theme::Colors& colors = theme::colors();
    const Lane& own = m_lanes[lane];
    const QRectF area = laneArea(lane).adjusted(radius, 0, -radius, 0);
    const QColor color = theme::sideColor(lane);
    const VersionText text = versionText(own.statistics);
    painter.setPen(color);
    painter.drawText(
        QRectF(area.left(), height() - labelHeight, area.width(), labelHeight), Qt::AlignCenter,
        painter.fontMetrics().elidedText(dotted({text.title, text.median}), Qt::ElideMiddle,
                                         static_cast<int>(area.width())));
    if (own.statistics.median) {
        const double y = yOf(toMillis(*own.statistics.median));
        painter.setPen(QPen(theme::withAlpha(color, 0.7), 1, Qt::DashLine));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
    QPolygonF counted;
    for (std::size_t place = own.first; place < own.end; ++place) {
        const app::Run& run = m_runs[place];
        if (!hasValue(run)) {
            paintCross(painter, all[place], run.scene ? colors.dim : colors.warning);
        } else if (isDoubtful(run)) {
            painter.setPen(QPen(colors.warning, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(all[place], radius, radius);
        } else {
            counted << all[place];
        }
    }
    painter.setPen(QPen(theme::withAlpha(color, 0.5), 1.5));
    painter.drawPolyline(counted);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const QPointF& point : std::as_const(counted)) {
        painter.drawEllipse(point, radius, radius);
    }
}

void RunPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setFont(theme::font(theme::TextSize::Small));
    paintAxis(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QPointF> all = points();
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        paintLane(painter, lane, all);
    }
    paintRing(painter, all);
}

} // namespace framelens::ui
