#include "ui/compare/trend_chart.h"

#include "framelens/app/compare_text.h"
#include "framelens/core/text.h"
#include "ui/compare/verdict_style.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace framelens::ui {
namespace {

using app::Verdict;

constexpr int axisHeight = 20;
constexpr int valuesWidth = 48;
constexpr int longestName = 96;

void paintMark(QPainter& painter, const QPointF& at, Verdict verdict) {
    painter.setPen(Qt::NoPen);
    if (verdict == Verdict::Worse || verdict == Verdict::Better) {
        const double up = verdict == Verdict::Worse ? 1 : -1;
        painter.setBrush(verdictColor(verdict));
        painter.drawPolygon(QPolygonF({{0, -6.5 * up}, {6, 4 * up}, {-6, 4 * up}}).translated(at));
    } else {
        painter.setBrush(theme::colors().accent);
        painter.drawEllipse(at, 4, 4);
    }
}

} // namespace

TrendChart::TrendChart() {
    setObjectName("trendChart");
}

void TrendChart::setTrend(metrics::Quantity quantity, std::vector<app::TrendPoint> versions,
                          double level) {
    m_quantity = std::move(quantity);
    m_versions = std::move(versions);
    m_level = level;
    double lowest = level;
    double highest = level;
    for (const app::TrendPoint& version : m_versions) {
        lowest = std::min(lowest, version.lowest);
        highest = std::max(highest, version.highest);
    }
    m_axis = axisAround(lowest, highest, 5, m_quantity.decimals);
    m_message = tr("A trend needs sessions that are labelled with an app and a version.");
    pointsChanged();
}

void TrendChart::setMessage(const QString& text) {
    m_versions.clear();
    m_message = text;
    pointsChanged();
}

QRectF TrendChart::plotArea() const {
    return QRectF(rect()).adjusted(valuesWidth, theme::grid, 0, -axisHeight);
}

double TrendChart::yOf(double value) const {
    return plotArea().bottom() - m_axis.shareOf(value) * plotArea().height();
}

std::vector<QPointF> TrendChart::points() const {
    const QRectF plot = plotArea();
    std::vector<QPointF> all;
    for (const app::TrendPoint& version : m_versions) {
        const double share =
            (static_cast<double>(all.size()) + 0.5) / static_cast<double>(m_versions.size());
        all.emplace_back(plot.left() + share * plot.width(), yOf(version.median));
    }
    return all;
}

QString TrendChart::tipOf(std::size_t point) const {
    const app::TrendPoint& version = m_versions.at(point);
    const auto text = [this](double value) { return toQt(app::quantityText(m_quantity, value)); };
    QStringList lines{toQt(version.version) + ": " + text(version.median)};
    lines << (version.runs == 1 ? tr("One run.")
                                : tr("The median of %1 runs, from %2 to %3.")
                                      .arg(QString::number(version.runs), text(version.lowest),
                                           text(version.highest)));
    if (point > 0) {
        lines << tr("Against %1: %2.")
                     .arg(toQt(m_versions[point - 1].version),
                          toQt(app::verdictName(version.verdict)));
    }
    lines << tr("Click to make it the baseline.");
    return lines.join('\n');
}

void TrendChart::activate(std::size_t point) {
    const std::vector<SessionId> sessions = m_versions.at(point).sessions;
    Q_EMIT versionChosen(sessions);
}

void TrendChart::paintAxes(QPainter& painter, const std::vector<QPointF>& all) const {
    const theme::Colors& colors = theme::colors();
    const QRectF plot = plotArea();
    for (const double tick : m_axis.ticks) {
        const double y = std::round(yOf(tick));
        painter.setPen(theme::withAlpha(colors.line, 0.6));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colors.dim);
        painter.drawText(QRectF(0, y - 8, valuesWidth - theme::grid, 16),
                         Qt::AlignRight | Qt::AlignVCenter, m_axis.textOf(tick));
    }
    painter.setPen(colors.dim);
    painter.drawText(QRectF(0, plot.bottom(), valuesWidth - theme::grid, axisHeight),
                     Qt::AlignRight | Qt::AlignVCenter, toQt(m_quantity.unit));
    // From the newest back, leaving out the names that have no room.
    double free = width() + theme::grid;
    for (std::size_t i = all.size(); i-- > 0;) {
        const QString name = painter.fontMetrics().elidedText(toQt(m_versions[i].version),
                                                              Qt::ElideMiddle, longestName);
        const double length = painter.fontMetrics().horizontalAdvance(name) + 2;
        const double left = std::min(all[i].x() - length / 2, width() - length);
        if (left + length + theme::grid <= free && left >= valuesWidth) {
            painter.drawText(QRectF(left, plot.bottom(), length, axisHeight), Qt::AlignCenter,
                             name);
            free = left;
        }
    }
    painter.setPen(QPen(colors.dim, 1, Qt::DotLine));
    const double level = std::round(yOf(m_level));
    painter.drawLine(QLineF(plot.left(), level, plot.right(), level));
}

void TrendChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const theme::Colors& colors = theme::colors();
    painter.setFont(theme::font(theme::TextSize::Small));
    if (m_versions.empty()) {
        painter.setPen(colors.dim);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    const std::vector<QPointF> all = points();
    paintAxes(painter, all);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.accent, 1.5));
    painter.drawPolyline(all.data(), static_cast<int>(all.size()));
    for (std::size_t i = 0; i < all.size(); ++i) {
        const app::TrendPoint& version = m_versions[i];
        painter.setPen(QPen(theme::withAlpha(colors.dim, 0.7), 1.5));
        painter.drawLine(QLineF(all[i].x(), yOf(version.lowest), all[i].x(), yOf(version.highest)));
        paintMark(painter, all[i], version.verdict);
    }
    paintRing(painter, all);
}

} // namespace framelens::ui
