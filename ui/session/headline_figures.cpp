#include "ui/session/headline_figures.h"

#include "framelens/core/text.h"
#include "ui/widgets/qt_text.h"

namespace framelens::ui {
namespace {

using metrics::Metric;
using metrics::MetricValues;

QString valueOf(const MetricValues& values, Metric metric) {
    return toQt(metrics::valueText(metric, values[metric]));
}

Figure rateFigure(const MetricValues& values) {
    const bool activeLeads = !values[Metric::MedianFps] && values[Metric::ActiveFps];
    Figure figure = figureOf(values, activeLeads ? Metric::ActiveFps : Metric::MedianFps);
    if (values[Metric::AverageFps]) {
        figure.note = QObject::tr("average %1").arg(valueOf(values, Metric::AverageFps));
    }
    if (values[Metric::ActiveShare].value_or(100) < 100) {
        const QString active = toQt(numberText(*values[Metric::ActiveShare]));
        figure.note = dotted({figure.note, QObject::tr("%1% active").arg(active)});
    }
    return figure;
}

Figure stabilityFigure(const MetricValues& values) {
    Figure figure = figureOf(values, Metric::Stability);
    if (const std::optional<double> percent = values[Metric::Stability]) {
        using enum metrics::StabilityRating;
        const metrics::StabilityRating rating = metrics::rateStability(*percent);
        figure.note = toQt(metrics::ratingText(rating));
        figure.noteTone = rating == Poor       ? Tone::Bad
                          : rating == Unstable ? Tone::Warning
                                               : Tone::Good;
    }
    return figure;
}

Figure variabilityFigure(const MetricValues& values) {
    Figure figure = figureOf(values, Metric::VariabilityIndex);
    if (values[Metric::VariabilityIndex]) {
        figure.note = QObject::tr("between seconds");
    }
    return figure;
}

Figure jankFigure(const metrics::Measurement& measurement) {
    Figure figure = figureOf(measurement.values, Metric::Janks);
    if (const std::optional<double> rate = measurement.janksPerMinute) {
        const int decimals = *rate > 0 && *rate < 10 ? 1 : 0;
        figure.note = QObject::tr("%1 a minute").arg(toQt(numberText(*rate, decimals)));
        figure.noteTone = *rate > 0 ? Tone::Warning : Tone::Dim;
    }
    return figure;
}

Figure lowFigure(const MetricValues& values) {
    Figure figure = figureOf(values, Metric::Low1);
    if (values[Metric::FrameP99]) {
        figure.note = QObject::tr("P99 %1 ms").arg(valueOf(values, Metric::FrameP99));
    }
    return figure;
}

} // namespace

Figure figureOf(const MetricValues& values, Metric metric) {
    const metrics::MetricInfo& info = metrics::infoOf(metric);
    Figure figure{.title = toQt(info.label),
                  .value = valueOf(values, metric),
                  .unit = toQt(info.unit),
                  .explanation = toQt(info.explanation)};
    if (!values[metric]) {
        figure.unit.clear();
        figure.note = QObject::tr("not measured");
        figure.explanation = toQt(values.whyMissing(metric)) + "\n\n" + figure.explanation;
    }
    return figure;
}

std::array<Figure, 5> headlineFigures(const metrics::Measurement& measurement) {
    const MetricValues& values = measurement.values;
    return {rateFigure(values), stabilityFigure(values), variabilityFigure(values),
            jankFigure(measurement), lowFigure(values)};
}

} // namespace framelens::ui
