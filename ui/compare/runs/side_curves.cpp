#include "ui/compare/runs/side_curves.h"

#include "framelens/core/text.h"
#include "ui/charts/time_scale.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/qt_text.h"

#include <QMouseEvent>
#include <QPainter>

#include <array>

namespace framelens::ui {
namespace {

constexpr int lineHeight = 18;
constexpr int labelWidth = 52;
constexpr int swatchWidth = 18;

/// Sides differ in their dashes too, for those who cannot tell their colours apart.
QPen penOf(std::size_t side) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {theme::sideColor(side), 1.75, styles.at(side % styles.size()), Qt::FlatCap};
}

} // namespace

SideCurves::SideCurves(Kind kind) : m_kind(kind) {
    setObjectName(kind == Kind::Stability ? "comparedStability" : "comparedPercentiles");
    setAccessibleName(title());
    setMouseTracking(true);
    offerChartExport(*this, title());
}

void SideCurves::setRuns(const std::vector<LoadedRun>& runs, const std::string& marker) {
    m_marker = toQt(marker);
    m_curves.clear();
    m_places.clear();
    m_hovered.reset();
    for (const LoadedRun& run : runs) {
        const app::Distribution& distribution = run.distributions.at(marker);
        Curve& curve = m_curves.emplace_back(Curve{run.name, run.side});
        std::vector<double> places;
        if (m_kind == Kind::Stability) {
            for (const double share : distribution.fpsShares) {
                places.push_back(static_cast<double>(places.size()));
                curve.values.push_back(100 * share);
            }
        } else {
            for (const metrics::PercentilePoint& point : distribution.percentiles) {
                places.push_back(point.percent);
                curve.values.push_back(toMillis(point.frameTime));
            }
        }
        if (places.size() > m_places.size()) {
            m_places = std::move(places);
        }
    }
    double most = 0;
    for (Curve& curve : m_curves) {
        if (!curve.values.empty()) {
            curve.values.resize(m_places.size()); // No time was spent at the rates that it lacks.
            most = std::max(most, std::ranges::max(curve.values));
        }
    }
    m_maximum = roundCeiling(most);
    update();
}

QRectF SideCurves::plotArea() const {
    return rect().adjusted(labelWidth, 2 * lineHeight + theme::grid, -theme::grid, -lineHeight);
}

double SideCurves::xOf(double place) const {
    const auto along = [this](double at, double beyond) {
        return m_kind == Kind::Stability ? at + beyond : metrics::tailPosition(at);
    };
    const double first = along(m_places.front(), -0.5);
    const double last = along(m_places.back(), 0.5);
    return plotArea().left() + plotArea().width() * (along(place, 0) - first) / (last - first);
}

double SideCurves::yOf(double value) const {
    return plotArea().bottom() - plotArea().height() * value / m_maximum;
}

QString SideCurves::placeText(double place) const {
    return m_kind == Kind::Stability ? toQt(numberText(place)) : 'P' + QString::number(place);
}

QString SideCurves::title() const {
    const bool isStability = m_kind == Kind::Stability;
    const QString place = m_hovered ? placeText(m_places[*m_hovered]) : QString();
    return dotted({isStability ? tr("FPS stability") : tr("Frame-time percentiles"), m_marker,
                   m_hovered && isStability ? tr("time at %1 fps").arg(place) : place});
}

QStringList SideCurves::legend() const {
    QStringList entries;
    for (const Curve& curve : m_curves) {
        if (curve.values.empty()) {
            entries << tr("%1: not measured").arg(curve.name);
        } else if (m_hovered) {
            entries << curve.name + ": " + toQt(numberText(curve.values[*m_hovered], 1)) +
                           (m_kind == Kind::Stability ? "%" : " ms");
        } else {
            entries << curve.name;
        }
    }
    return entries;
}

std::vector<double> SideCurves::ticks() const {
    if (m_kind == Kind::Percentiles) {
        return {50, 90, 95, 99, 99.9};
    }
    int step = 10;
    while (step < m_places.back() && xOf(step) - xOf(0) < labelWidth - theme::grid) {
        step *= 2;
    }
    std::vector<double> places;
    for (int fps = 0; fps <= m_places.back(); fps += step) {
        places.push_back(fps);
    }
    return places;
}

void SideCurves::paintAxes(QPainter& painter) const {
    const QRectF area = plotArea();
    painter.setPen(theme::colors().dim);
    for (const double value : {0.0, m_maximum / 2, m_maximum}) {
        const int y = qRound(yOf(value));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme::colors().line);
        painter.drawText(QRect(0, y - lineHeight / 2, labelWidth - 6, lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(value) + (m_kind == Kind::Stability ? "%" : " ms"));
    }
    const std::vector<double> places = ticks();
    for (const double place : places) {
        const bool hasUnit = m_kind == Kind::Stability && place == places.back();
        const QString text = placeText(place) + (hasUnit ? " fps" : "");
        const int textWidth = painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(std::min(qRound(xOf(place)) - textWidth / 2, width() - textWidth),
                         height() - 3, text);
    }
}

void SideCurves::paintCurve(QPainter& painter, const Curve& curve) const {
    QPolygonF line;
    for (std::size_t i = 0; i < curve.values.size(); ++i) {
        const double y = yOf(curve.values[i]);
        if (m_kind == Kind::Percentiles) {
            line << QPointF(xOf(m_places[i]), y);
        } else if (curve.values[i] > 0) {
            // Each side has its part of the rate's slot, so that none hides another.
            const double slot = (xOf(1) - xOf(0)) * 0.9;
            const double part = std::max(1.0, slot / static_cast<double>(m_curves.size()));
            const double left =
                xOf(m_places[i]) - slot / 2 + part * static_cast<double>(&curve - m_curves.data());
            const double top = std::min(y, yOf(0) - 1.5);
            painter.fillRect(QRectF(left, top, part, yOf(0) - top), theme::sideColor(curve.side));
        }
    }
    painter.setPen(penOf(curve.side));
    painter.drawPolyline(line);
}

void SideCurves::paintHeader(QPainter& painter) const {
    const QStringList entries = legend();
    int x = 0;
    for (int i = 0; i < entries.size(); ++i) {
        const std::size_t side = m_curves[i].side;
        const int y = lineHeight + lineHeight / 2;
        painter.setPen(m_kind == Kind::Percentiles
                           ? penOf(side)
                           : QPen(theme::sideColor(side), 8, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(x, y, x + swatchWidth, y);
        x += swatchWidth + 5;
        const int room = (width() - x) / static_cast<int>(entries.size() - i);
        const QString text = painter.fontMetrics().elidedText(entries[i], Qt::ElideMiddle, room);
        painter.setPen(theme::colors().text);
        painter.drawText(QRect(x, lineHeight, room, lineHeight), Qt::AlignVCenter, text);
        x += painter.fontMetrics().horizontalAdvance(text) + 14;
    }
    painter.setFont(theme::font(theme::TextSize::Small, QFont::DemiBold));
    painter.setPen(theme::colors().dim);
    painter.drawText(QRect(0, 0, width(), lineHeight), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title(), Qt::ElideMiddle, width()));
}

void SideCurves::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_places.empty() && !plotArea().isEmpty()) {
        paintAxes(painter);
        for (const Curve& curve : m_curves) {
            paintCurve(painter, curve);
        }
        if (m_hovered) {
            painter.fillRect(
                QRectF(qRound(xOf(m_places[*m_hovered])), plotArea().top(), 1, plotArea().height()),
                theme::withAlpha(theme::colors().text, 0.5));
        }
    }
    paintHeader(painter);
}

void SideCurves::mouseMoveEvent(QMouseEvent* event) {
    const auto nearest = std::ranges::min_element(
        m_places, {}, [&](double place) { return std::abs(xOf(place) - event->position().x()); });
    if (nearest != m_places.end()) {
        m_hovered = nearest - m_places.begin();
        update();
    }
}

void SideCurves::leaveEvent(QEvent*) {
    m_hovered.reset();
    update();
}

} // namespace framelens::ui
