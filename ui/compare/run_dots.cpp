#include "ui/compare/run_dots.h"

#include "framelens/app/compare_text.h"
#include "framelens/core/text.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace framelens::ui {
namespace {

using theme::TextSize;

constexpr double radius = 4.5;
constexpr int axisHeight = 20;

/// "6 runs, 2 proposed, 1 left out"; in brief, without those proposed.
QString runsText(const app::Runs& runs, bool isBrief = false) {
    QStringList parts{toQt(countText(runs.values.size(), "run"))};
    const auto proposed = std::ranges::count_if(runs.values, [](const app::RunValue& run) {
        return run.scene && run.scene->status == SceneStatus::Proposed;
    });
    if (proposed > 0 && !isBrief) {
        parts << QObject::tr("%1 proposed").arg(proposed);
    }
    if (const int leftOut = runs.missing + runs.doubtful + runs.excluded; leftOut > 0) {
        parts << QObject::tr("%1 left out").arg(leftOut);
    }
    return parts.join(", ");
}

QFont nameFont() {
    return theme::font(TextSize::Body, QFont::DemiBold);
}

} // namespace

RunDots::RunDots() {
    setObjectName("runDots");
}

void RunDots::setRuns(metrics::Quantity quantity, std::vector<SideRuns> sides) {
    m_quantity = std::move(quantity);
    m_sides = std::move(sides);
    m_dots.clear();
    m_longestLabel = 0;
    const QFontMetrics names(nameFont());
    const QFontMetrics captions(theme::font(TextSize::Small));
    for (std::size_t lane = 0; lane < m_sides.size(); ++lane) {
        m_longestLabel =
            std::max({m_longestLabel, names.horizontalAdvance(toQt(m_sides[lane].side->name)),
                      captions.horizontalAdvance(runsText(m_sides[lane].runs))});
        for (const app::RunValue& run : m_sides[lane].runs.values) {
            m_dots.push_back({lane, run});
        }
    }
    std::ranges::stable_sort(m_dots, {},
                             [](const Dot& dot) { return std::pair(dot.lane, dot.run.value); });
    setMinimumHeight(
        std::max(17 * theme::grid, static_cast<int>(m_sides.size()) * 38 + axisHeight));
    pointsChanged();
}

QRectF RunDots::plotArea() const {
    const int labels = std::min(m_longestLabel + 2 * theme::grid, width() * 2 / 5);
    return QRectF(rect()).adjusted(labels, 0, -3 * theme::grid, -axisHeight);
}

QRectF RunDots::laneArea(std::size_t lane) const {
    const QRectF plot = plotArea();
    const double each = plot.height() / static_cast<double>(m_sides.size());
    return {plot.left(), plot.top() + each * static_cast<double>(lane), plot.width(), each};
}

ValueAxis RunDots::axis() const {
    if (m_dots.empty()) {
        return {};
    }
    const auto [lowest, highest] =
        std::ranges::minmax_element(m_dots, {}, [](const Dot& dot) { return dot.run.value; });
    return axisAround(lowest->run.value, highest->run.value,
                      static_cast<int>(plotArea().width() / 64), m_quantity.decimals);
}

std::vector<QPointF> RunDots::points() const {
    const ValueAxis values = axis();
    std::vector<QPointF> all;
    // Each lane has rows a dot high. A dot takes the free row nearest the middle, or if there is
    // none the row with the most room.
    std::map<std::pair<std::size_t, int>, double> takenUpTo;
    for (const Dot& dot : m_dots) {
        const QRectF lane = laneArea(dot.lane);
        const double x = lane.left() + values.shareOf(dot.run.value) * lane.width();
        const int rows =
            2 * std::max(0, static_cast<int>((lane.height() / 2 - 7) / (2 * radius))) + 1;
        const auto room = [&](int row) {
            return std::min(x - takenUpTo[{dot.lane, row}], 2 * radius);
        };
        int best = 0;
        for (int row = 1; row < rows; ++row) {
            best = room(row) > room(best) ? row : best;
        }
        takenUpTo[{dot.lane, best}] = x;
        const int offset = best % 2 == 0 ? best / 2 : -(best + 1) / 2;
        all.emplace_back(x, lane.center().y() + offset * 2 * radius);
    }
    return all;
}

const SessionRecord& RunDots::recordOf(const Dot& dot) const {
    return m_sides[dot.lane].side->members.at(dot.run.member).record;
}

QString RunDots::tipOf(std::size_t point) const {
    const Dot& dot = m_dots.at(point);
    const std::optional<Scene>& scene = dot.run.scene;
    return toQt(app::quantityText(m_quantity, dot.run.value)) + '\n' +
           dotted({toQt(recordOf(dot).annotations.labels.name), scene ? toQt(scene->name) : "",
                   scene ? toQt(sceneStatusName(scene->status)) : ""}) +
           '\n' + tr("Click to open this run.");
}

void RunDots::activate(std::size_t point) {
    const Dot dot = m_dots.at(point);
    Q_EMIT runChosen(recordOf(dot).id, dot.run);
}

void RunDots::paintLane(QPainter& painter, std::size_t lane, const ValueAxis& values) const {
    const SideRuns& side = m_sides[lane];
    const QRectF area = laneArea(lane);
    const int room = static_cast<int>(area.left()) - theme::grid;
    const auto paintLine = [&](double top, const QString& text) {
        painter.drawText(QRectF(0, area.center().y() + top, room, 17),
                         Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, room));
    };
    painter.setFont(nameFont());
    painter.setPen(theme::sideColor(side.index));
    paintLine(-17, toQt(side.side->name));
    painter.setFont(theme::font(TextSize::Small));
    painter.setPen(theme::colors().dim);
    const bool fits = painter.fontMetrics().horizontalAdvance(runsText(side.runs)) <= room;
    paintLine(0, runsText(side.runs, !fits));

    if (side.runs.values.size() > 1) {
        const double x = area.left() + values.shareOf(side.median) * area.width();
        const double half = std::min(22.0, area.height() / 2 - 3);
        painter.setPen(QPen(theme::colors().text, 2));
        painter.drawLine(QLineF(x, area.center().y() - half, x, area.center().y() + half));
    }
}

void RunDots::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QRectF plot = plotArea();
    const ValueAxis values = axis();
    painter.setFont(theme::font(TextSize::Small));
    for (const double& tick : values.ticks) {
        const double x = std::round(plot.left() + values.shareOf(tick) * plot.width());
        const QString unit = &tick == &values.ticks.back() ? toQt(m_quantity.unit) : QString();
        painter.setPen(theme::withAlpha(theme::colors().line, 0.6));
        painter.drawLine(QLineF(x, plot.top() + 4, x, plot.bottom()));
        painter.setPen(theme::colors().dim);
        const QString text = (values.textOf(tick) + ' ' + unit).trimmed();
        const double length = painter.fontMetrics().horizontalAdvance(text) + 2;
        painter.drawText(
            QRectF(std::min(x - length / 2, width() - length), plot.bottom(), length, axisHeight),
            Qt::AlignCenter, text);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t lane = 0; lane < m_sides.size(); ++lane) {
        paintLane(painter, lane, values);
    }
    const std::vector<QPointF> all = points();
    painter.setPen(Qt::NoPen);
    for (std::size_t i = 0; i < all.size(); ++i) {
        painter.setBrush(theme::withAlpha(theme::sideColor(m_sides[m_dots[i].lane].index), 0.85));
        painter.drawEllipse(all[i], radius, radius);
    }
    paintRing(painter, all);
}

} // namespace framelens::ui
