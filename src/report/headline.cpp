#include "framelens/report/headline.h"

#include "framelens/core/text.h"
#include "src/report/words.h"

namespace framelens::report {
namespace {

using metrics::Metric;
using metrics::MetricValues;

Card rateCard(const MetricValues& values) {
    const bool activeLeads = !values[Metric::MedianFps] && values[Metric::ActiveFps];
    Card card = metricCard(values, activeLeads ? Metric::ActiveFps : Metric::MedianFps);
    if (const std::optional<double> average = values[Metric::AverageFps]) {
        card.note = "average " + valueText(Metric::AverageFps, average);
    }
    if (values[Metric::DroppedFrames] > 0.0) {
        const std::string presented = valueText(Metric::AverageFps, values[Metric::AverageFps]);
        const std::string shown = valueText(Metric::DisplayedFps, values[Metric::DisplayedFps]);
        if (shown != presented) {
            card.note = shown + " of " + presented + " shown";
            card.noteTone = values[Metric::DroppedShare] >= 5.0 ? Tone::Warning : Tone::Dim;
        }
        card.explanation += "\n\nOn average the app presented " + presented +
                            " FPS and the screen displayed " + shown + ". Dropped frames: " +
                            valueText(Metric::DroppedFrames, values[Metric::DroppedFrames]) + ".";
    }
    if (const double active = values[Metric::ActiveShare].value_or(100); active < 100) {
        card.note = joined({card.note, numberText(active) + "% active"});
    }
    return card;
}

Card stabilityCard(const MetricValues& values) {
    Card card = metricCard(values, Metric::Stability);
    if (const std::optional<double> percent = values[Metric::Stability]) {
        using enum metrics::StabilityRating;
        const metrics::StabilityRating rating = metrics::rateStability(*percent);
        card.note = ratingText(rating);
        card.noteTone = rating == Poor       ? Tone::Bad
                        : rating == Unstable ? Tone::Warning
                                             : Tone::Good;
    }
    return card;
}

Card variabilityCard(const MetricValues& values) {
    Card card = metricCard(values, Metric::VariabilityIndex);
    if (values[Metric::VariabilityIndex]) {
        card.note = "between seconds";
    }
    return card;
}

Card jankCard(const metrics::Measurement& measurement) {
    Card card = metricCard(measurement.values, Metric::Janks);
    if (const std::optional<double> rate = measurement.janksPerMinute) {
        card.note = numberText(*rate, *rate > 0 && *rate < 10 ? 1 : 0) + " a minute";
        card.noteTone = *rate > 0 ? Tone::Warning : Tone::Dim;
    }
    return card;
}

Card lowCard(const MetricValues& values) {
    Card card = metricCard(values, Metric::Low1);
    if (const std::optional<double> p99 = values[Metric::FrameP99]) {
        card.note = "P99 " + valueText(Metric::FrameP99, p99) + " ms";
    }
    return card;
}

} // namespace

Card metricCard(const MetricValues& values, Metric metric) {
    const metrics::MetricInfo& info = infoOf(metric);
    Card card{.title = std::string(info.label),
              .value = valueText(metric, values[metric]),
              .unit = std::string(info.unit),
              .explanation = std::string(info.explanation)};
    if (!values[metric]) {
        card.unit.clear();
        card.note = "not measured";
        card.explanation = std::string(values.whyMissing(metric)) + "\n\n" + card.explanation;
    }
    return card;
}

std::array<Card, 5> headlineCards(const metrics::Measurement& measurement) {
    const MetricValues& values = measurement.values;
    return {rateCard(values), stabilityCard(values), variabilityCard(values), jankCard(measurement),
            lowCard(values)};
}

} // namespace framelens::report
