#include "ui/charts/histogram.h"

#include "ui/charts/time_scale.h"
#include "ui/theme/theme.h"
#include "ui/widgets/chart_export.h"

#include <QMouseEvent>
#include <QPainter>

namespace framelens::ui {
namespace {

constexpr int labelHeight = 18;
constexpr int labelWidth = 40;

/// 1, 2 or 5 times a power of ten.
int labelStep(double least) {
    for (int decade = 1;; decade *= 10) {
        for (const int lead : {1, 2, 5}) {
            if (lead * decade >= least) {
                return lead * decade;
            }
        }
    }
}

} // namespace

Histogram::Histogram() {
    setMouseTracking(true);
    setMinimumHeight(6 * theme::grid);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Histogram::setShares(std::vector<double> shares,
                          std::optional<std::pair<double, double>> band) {
    m_shares = std::move(shares);
    m_band = band;
    m_canvas = {};
    setHovered(std::nullopt);
    update();
}

QRect Histogram::plotArea() const {
    return rect().adjusted(labelWidth, theme::grid, -theme::grid, -labelHeight);
}

double Histogram::slotWidth() const {
    return std::max(1, plotArea().width()) / std::max(1.0, static_cast<double>(m_shares.size()));
}

void Histogram::paintAxes(QPainter& painter, double topPercent) const {
    const QRect area = plotArea();
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.fillRect(area.left(), area.bottom() + 1, area.width(), 1, theme::colors().line);
    painter.setPen(theme::colors().dim);
    painter.drawText(QRect(0, 0, labelWidth - 6, 2 * area.top()), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(topPercent) + '%');
    const int step = labelStep(labelWidth / slotWidth());
    for (int number = 0; number < std::ssize(m_shares); number += step) {
        const QString text = QString::number(number);
        const int textWidth = painter.fontMetrics().horizontalAdvance(text);
        const int left = area.left() + qRound(xOf(number)) - textWidth / 2;
        painter.drawText(std::min(left, width() - textWidth), height() - 2, text);
    }
}

void Histogram::renewCanvas(double ratio) {
    const theme::Colors& colors = theme::colors();
    m_canvas = QPixmap(size() * ratio);
    m_canvas.setDevicePixelRatio(ratio);
    m_canvas.fill(colors.surface);
    if (m_shares.empty()) {
        return;
    }
    const QRect area = plotArea();
    const double topPercent = roundCeiling(100 * std::ranges::max(m_shares));
    QPainter painter(&m_canvas);
    if (m_band) {
        const QRect band(
            QPoint(area.left() + qRound(xOf(std::ceil(m_band->first) - 0.5)), 0),
            QPoint(area.left() + qRound(xOf(std::floor(m_band->second) + 0.5)), height()));
        painter.fillRect(band & area, theme::withAlpha(colors.accent, 0.1));
    }
    paintAxes(painter, topPercent);
    painter.end();

    PlotSeries columns{PlotSeries::Style::Columns, colors.accent,
                       std::max(1.0, std::floor(slotWidth() * 0.8))};
    for (int number = 0; number < std::ssize(m_shares); ++number) {
        if (m_shares[number] > 0) {
            columns.points.emplace_back(xOf(number), 100 * m_shares[number]);
        }
    }
    m_plot.draw(m_canvas, area, topPercent, {&columns, 1});
}

void Histogram::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (const double ratio = pixelRatioOf(painter); m_canvas.size() != size() * ratio) {
        renewCanvas(ratio);
    }
    painter.drawPixmap(0, 0, m_canvas);
    if (m_hovered) {
        const QRect area = plotArea();
        const double width = std::max(1.0, slotWidth());
        painter.fillRect(
            QRectF(area.left() + xOf(*m_hovered) - width / 2, area.top(), width, area.height()),
            theme::withAlpha(theme::colors().text, 0.25));
    }
}

void Histogram::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange) {
        m_canvas = {};
    }
    QWidget::changeEvent(event);
}

void Histogram::mouseMoveEvent(QMouseEvent* event) {
    const double slot = (event->position().x() - plotArea().left()) / slotWidth();
    const auto count = static_cast<int>(m_shares.size());
    if (slot < 0 || slot >= count) {
        setHovered(std::nullopt);
        return;
    }
    // Where columns are thinner than the pointer can aim, it takes the tallest one near.
    const auto reach = static_cast<int>(2 / slotWidth());
    auto best = static_cast<int>(slot);
    const int last = std::min(count - 1, best + reach);
    for (int number = std::max(0, best - reach); number <= last; ++number) {
        best = m_shares[number] > m_shares[best] ? number : best;
    }
    setHovered(best);
}

void Histogram::leaveEvent(QEvent*) {
    setHovered(std::nullopt);
}

void Histogram::setHovered(std::optional<int> number) {
    if (number != m_hovered) {
        m_hovered = number;
        update();
        Q_EMIT hoverChanged();
    }
}

} // namespace framelens::ui
