#include "ui/compare/progress_chart.h"

#include "framelens/core/text.h"
#include "ui/picker/load/load_text.h"
#include "ui/picker/load/step_line.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>

#include <algorithm>

namespace framelens::ui {
namespace {

constexpr int axisHeight = 20;
constexpr int legendHeight = 24;
constexpr int valuesWidth = 40;

Nanos completeAt(const SceneLoad& load) {
    const auto complete = std::ranges::find(load.progress, 100, &ProgressStep::percent);
    return (complete == load.progress.end() ? load.progress.back() : *complete).time;
}

} // namespace

ProgressChart::ProgressChart() {
    setObjectName("progressChart");
    setAccessibleName(tr("Visual progress of every run"));
}

void ProgressChart::setRuns(const std::vector<SideRuns>& sides) {
    m_curves.clear();
    m_length = std::chrono::milliseconds(10);
    for (const SideRuns& each : sides) {
        if (each.runs.values.empty()) {
            continue;
        }
        const std::vector<app::RunLoad> loads = app::loadsOf(*each.side, each.runs);
        const app::RunLoad* median = app::typicalLoad(loads);
        for (const app::RunLoad& run : loads) {
            if (!run.load->progress.empty()) {
                m_curves.push_back({each.index, each.side, run, &run == median});
                m_length = std::max(m_length, run.load->progress.back().time);
            }
        }
    }
    pointsChanged();
}

QRectF ProgressChart::plotArea() const {
    return QRectF(rect()).adjusted(valuesWidth, legendHeight + 4, 0, -axisHeight);
}

TimeScale ProgressChart::scale() const {
    return {{{}, m_length + m_length / 16}, static_cast<int>(plotArea().width())};
}

std::vector<QPointF> ProgressChart::points() const {
    std::vector<QPointF> all;
    all.reserve(m_curves.size());
    for (const Curve& curve : m_curves) {
        all.emplace_back(xOf(completeAt(*curve.run.load)), plotArea().top());
    }
    return all;
}

QString ProgressChart::tipOf(std::size_t point) const {
    const Curve& curve = m_curves.at(point);
    const Labels& labels = curve.side->members.at(curve.run.member).record.annotations.labels;
    QStringList lines{
        dotted({toQt(curve.side->name), toQt(labels.name), toQt(curve.run.span.name)}),
        loadHeadline(*curve.run.load),
        tr("Visually complete %1").arg(loadMillis(toMillis(completeAt(*curve.run.load))))};
    if (curve.isMedian) {
        lines << tr("The run with this side's median Speed Index.");
    }
    lines << tr("Click to open it.");
    return lines.join('\n');
}

void ProgressChart::activate(std::size_t point) {
    const Curve curve = m_curves.at(point);
    const SessionRecord& record = curve.side->members.at(curve.run.member).record;
    const std::vector<Scene>& scenes = record.annotations.scenes;
    const auto scene = std::ranges::find(scenes, curve.run.span.name, &Scene::name);
    Q_EMIT runChosen(record.id,
                     {.member = curve.run.member,
                      .scene = scene == scenes.end() ? std::nullopt : std::optional(*scene)});
}

void ProgressChart::paintAxes(QPainter& painter) const {
    const theme::Colors& colors = theme::colors();
    const QRectF plot = plotArea();
    for (const int percent : {0, 50, 100}) {
        const double y = std::round(plot.bottom() - plot.height() * percent / 100);
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1),
                         theme::withAlpha(colors.line, 0.6));
        painter.setPen(colors.dim);
        painter.drawText(QRectF(0, y - 8, valuesWidth - 6, 16), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(percent) + '%');
    }
    TimeScale roomy = scale();
    roomy.width = roomy.width * 3 / 2; // These labels are shorter than a timeline's.
    const TimeTicks ticks = ticksOf(roomy);
    for (const Nanos time : ticks.times) {
        const QString text = tr("%1 s").arg(toQt(numberText(toSeconds(time), ticks.decimals)));
        const double length = painter.fontMetrics().horizontalAdvance(text) + 2;
        if (xOf(time) + length / 2 <= width()) {
            painter.drawText(QRectF(xOf(time) - length / 2, plot.bottom() + 4, length, 16),
                             Qt::AlignCenter, text);
        }
    }
}

void ProgressChart::paintLegend(QPainter& painter) const {
    constexpr int swatch = 16;
    const auto medians = std::ranges::count(m_curves, true, &Curve::isMedian);
    const int share = width() / std::max(static_cast<int>(medians), 1) - swatch - theme::grid;
    int x = 0;
    for (const Curve& curve : m_curves) {
        if (curve.isMedian) {
            const QString name =
                painter.fontMetrics().elidedText(toQt(curve.side->name), Qt::ElideMiddle, share);
            painter.fillRect(QRect(x, 7, swatch - 4, 3), theme::sideColor(curve.index));
            painter.setPen(theme::sideColor(curve.index));
            painter.drawText(QRect(x + swatch, 0, share, 16), Qt::AlignVCenter, name);
            x += swatch + painter.fontMetrics().horizontalAdvance(name) + theme::grid;
        }
    }
}

void ProgressChart::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(theme::TextSize::Small));
    paintAxes(painter);
    paintLegend(painter);
    const QRectF plot = plotArea();
    const std::vector<QPointF> all = points();
    for (const bool medians : {false, true}) {
        for (std::size_t i = 0; i < m_curves.size(); ++i) {
            const Curve& curve = m_curves[i];
            if (curve.isMedian != medians) {
                continue;
            }
            const QColor color = theme::withAlpha(theme::sideColor(curve.index), medians ? 1 : 0.4);
            // Where two medians coincide, the baseline's shows on both sides of the other.
            painter.setPen(QPen(color, !medians ? 1 : curve.index == 0 ? 3 : 2));
            painter.drawPolyline(progressLine(curve.run.load->progress, plot,
                                              [this](Nanos time) { return xOf(time); }));
            painter.setPen(QPen(color, medians ? 8 : 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoint(all[i]);
        }
    }
    paintRing(painter, all);
}

} // namespace framelens::ui
