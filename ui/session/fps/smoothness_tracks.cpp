#include "ui/session/fps/smoothness_tracks.h"

#include "ui/charts/samples.h"
#include "ui/session/timeline/time_text.h"
#include "ui/theme/theme.h"

#include <QObject>

#include <array>

namespace framelens::ui {
namespace {

using enum PlotSeries::Style;
using theme::withAlpha;

constexpr double lineWidth = 1.5;
constexpr double fadedAlpha = 0.4;
constexpr int leastPartedWidth = 3;
/// A freeze of seconds would flatten every other frame, so the axis stops here or a little over
/// the session's P99, and what is taller is marked as cut off.
constexpr double usualTallestMillis = 100;

/// As if translucent, but opaque: columns overlap a little on a screen with a fractional scale.
QColor muted(const QColor& color, double strength) {
    const QColor& ground = theme::colors().window;
    const auto mix = [strength](int from, int to) { return qRound(from + (to - from) * strength); };
    return {mix(ground.red(), color.red()), mix(ground.green(), color.green()),
            mix(ground.blue(), color.blue())};
}

std::vector<Stretches> stretchesOf(const metrics::Timeline& timeline) {
    const theme::Colors& colors = theme::colors();
    return {{QObject::tr("Idle"), withAlpha(colors.second, 0.14), timeline.idle},
            {QObject::tr("Excluded"), QBrush(withAlpha(colors.dim, 0.35), Qt::BDiagPattern),
             timeline.excluded},
            {QObject::tr("Lost"), withAlpha(colors.dim, 0.38), timeline.stream->lost}};
}

/// One track names them; the others only repeat their shading.
std::vector<Stretches> unnamed(std::vector<Stretches> all) {
    for (Stretches& stretches : all) {
        stretches.name.clear();
    }
    return all;
}

/// Seconds that are crowded into half a pixel, or out of view, give only their least and greatest
/// value, so that a session of a day draws as fast as one of minutes.
template <typename Value>
std::vector<Sample> samplesOf(const metrics::Measurement& measurement,
                              std::optional<Value> metrics::Second::* value,
                              const TimeScale& scale) {
    constexpr std::ptrdiff_t mostOutOfView = 1024;
    const std::ptrdiff_t mostInView =
        std::max<std::ptrdiff_t>(1, scale.lengthOf(0.5) / std::chrono::seconds(1));
    const std::vector<metrics::Second>& seconds = measurement.seconds;
    const Nanos margin = std::chrono::seconds(mostOutOfView + 2);
    const TimeRange near{scale.range.start - margin, scale.range.end + margin};
    std::vector<Sample> samples;
    for (auto first = seconds.begin(); first != seconds.end();) {
        const std::ptrdiff_t most = near.overlaps(first->range) ? mostInView : mostOutOfView;
        const auto limit = first + std::min(most, seconds.end() - first);
        const auto last =
            std::find_if(first, limit, [&](const auto& each) { return !(each.*value); });
        if (last - first <= 2) {
            samples.push_back({first->range, (*first).*value});
            ++first;
            continue;
        }
        const auto [low, high] = std::ranges::minmax_element(
            first, last, {}, [&](const auto& each) { return *(each.*value); });
        const Nanos middle = first[(last - first) / 2].range.start;
        samples.push_back({{first->range.start, middle}, (*std::min(low, high)).*value});
        samples.push_back({{middle, last[-1].range.end}, (*std::max(low, high)).*value});
        first = last;
    }
    return samples;
}

double greatest(const std::vector<Sample>& samples) {
    double most = 0;
    for (const Sample& sample : samples) {
        most = std::max(most, sample.value.value_or(0));
    }
    return most;
}

/// Empties the column between two frames that are both wide enough to be bars of their own.
void partFrames(std::vector<metrics::EnvelopeColumn>& columns, const Stream& stream,
                const TimeScale& scale) {
    const auto first = std::ranges::upper_bound(stream.ends, scale.range.start);
    const auto last = std::ranges::lower_bound(stream.ends, scale.range.end);
    if (last - first > scale.width / leastPartedWidth) {
        return;
    }
    const Nanos least = scale.lengthOf(leastPartedWidth);
    for (auto end = first; end < last && end + 1 != stream.ends.end(); ++end) {
        const auto frame = end - stream.ends.begin();
        if (std::min(stream.frameTimes[frame], stream.frameTimes[frame + 1]) >= least) {
            columns[std::min(static_cast<int>(scale.xOf(*end)), scale.width - 1)] = {};
        }
    }
}

double frameTimeMaximum(const app::Review& review,
                        const std::vector<metrics::EnvelopeColumn>& columns) {
    Nanos longest{};
    for (const metrics::EnvelopeColumn& column : columns) {
        longest = std::max({longest, column.longest, column.longestExcluded});
    }
    const double budget = 1000 / review.timeline->refresh.hz;
    const double p99 = review.whole.values[metrics::Metric::FrameP99].value_or(0);
    const double tallest = std::min(toMillis(longest), std::max(usualTallestMillis, 1.5 * p99));
    return roundCeiling(std::max(tallest, 1.5 * budget));
}

std::vector<QPointF> budgetPoints(const metrics::Refresh& refresh, const TimeScale& scale) {
    std::vector<Sample> periods;
    for (std::size_t i = 0; i < refresh.changes.size(); ++i) {
        const bool isLast = i + 1 == refresh.changes.size();
        const TimeRange range{i == 0 ? scale.range.start : refresh.changes[i].from,
                              isLast ? scale.range.end : refresh.changes[i + 1].from};
        if (range.overlaps(scale.range)) {
            periods.push_back({range, toMillis(refresh.changes[i].period)});
        }
    }
    return linePoints(periods, scale);
}

QString budgetText(const metrics::Refresh& refresh) {
    return refresh.changes.size() > 1
               ? QObject::tr("Budget: one refresh")
               : QObject::tr("Budget %1").arg(frameTimeText(refresh.changes.front().period));
}

} // namespace

TrackContent fpsContent(const app::Review& review, const TimeScale& scale) {
    const theme::Colors& colors = theme::colors();
    TrackContent content{.stretches = stretchesOf(*review.timeline)};
    for (const app::MarkerReview& marker : review.markers) {
        if (marker.marker.excluded && marker.marker.range.overlaps(scale.range)) {
            content.series.push_back(
                {Line, withAlpha(colors.accent, fadedAlpha), 1,
                 linePoints(samplesOf(marker.measurement, &metrics::Second::fps, scale), scale)});
        }
    }
    const std::vector<Sample> samples = samplesOf(review.whole, &metrics::Second::fps, scale);
    content.series.push_back({Line, colors.accent, lineWidth, linePoints(samples, scale)});

    content.landmark = review.whole.values[metrics::Metric::MedianFps];
    double most = greatest(samples);
    if (const auto& band = review.whole.stableBand) {
        most = std::max(most, band->high);
        content.band = {band->low, band->high, withAlpha(colors.accent, 0.1)};
        content.legend.push_back(
            {QObject::tr("Within 20% of the session's median"), withAlpha(colors.accent, 0.25)});
    }
    content.maximum = most > 0 ? std::max(10.0, std::ceil(most / 10) * 10)
                               : roundCeiling(review.timeline->refresh.hz);
    for (const Stretches& stretches : content.stretches) {
        if (!stretches.ranges.empty()) {
            QBrush swatch = stretches.brush;
            swatch.setColor(withAlpha(swatch.color(), swatch.color().alphaF() + 0.2));
            content.legend.push_back({stretches.name, swatch});
        }
    }
    return content;
}

TrackContent fpsReferenceContent(const app::Review& review, const TimeScale& scale) {
    const theme::Colors& colors = theme::colors();
    const std::vector<Sample> samples = samplesOf(review.whole, &metrics::Second::fps, scale);
    double most = std::max(greatest(samples), review.timeline->refresh.hz);
    std::vector<QPointF> refresh = budgetPoints(review.timeline->refresh, scale);
    for (QPointF& point : refresh) {
        point.setY(1000 / point.y());
        most = point.y() > most ? point.y() : most;
    }
    return {.maximum = std::ceil(std::round(most) / 10) * 10 + 10,
            .series = {{Line, colors.good, 1, std::move(refresh)},
                       {Line, colors.accent, lineWidth, linePoints(samples, scale)}},
            .stretches = stretchesOf(*review.timeline),
            .legend = {{QObject::tr("FPS"), colors.accent, true},
                       {QObject::tr("Refresh rate"), colors.good, true}}};
}

std::vector<Stretches> unnamedStretches(const metrics::Timeline& timeline) {
    return unnamed(stretchesOf(timeline));
}

TrackContent jankContent(const app::Review& review, const TimeScale& scale) {
    std::vector<Sample> samples = samplesOf(review.whole, &metrics::Second::janks, scale);
    // Where there is no FPS sample the janks still count, so the bars add up to the card's figure.
    const TimeRange rest{samples.empty() ? review.whole.range.start : samples.back().range.end,
                         review.whole.range.end};
    if (!rest.empty()) {
        samples.push_back({rest, std::nullopt});
    }
    for (Sample& sample : samples) {
        if (!sample.value) {
            sample.value = review.timeline->janksIn(sample.range);
        }
    }
    return {.maximum = roundCeiling(std::max(4.0, greatest(samples))),
            .series = {{Columns, theme::colors().warningFill, 1, columnPoints(samples, scale)}},
            .stretches = unnamed(stretchesOf(*review.timeline))};
}

TrackContent frameTimeContent(const app::Review& review, const metrics::FrameEnvelope& envelope,
                              const TimeScale& scale) {
    const theme::Colors& colors = theme::colors();
    const metrics::Timeline& timeline = *review.timeline;
    std::vector<metrics::EnvelopeColumn> columns = envelope.columns(scale.range, scale.width);
    partFrames(columns, *timeline.stream, scale);

    PlotSeries excluded{Columns, muted(colors.dim, fadedAlpha)};
    std::array<PlotSeries, 3> bySeverity{{{Columns, muted(colors.accent, 0.7)},
                                          {Columns, colors.warningFill},
                                          {Columns, colors.bad}}};
    const double maximum = frameTimeMaximum(review, columns);
    for (int x = 0; x < std::ssize(columns); ++x) {
        const metrics::EnvelopeColumn& column = columns[x];
        if (column.longest > Nanos{}) {
            bySeverity.at(static_cast<std::size_t>(column.severity))
                .points.emplace_back(x + 0.5, toMillis(column.longest));
        } else if (column.longestExcluded > Nanos{}) {
            excluded.points.emplace_back(x + 0.5,
                                         std::min(toMillis(column.longestExcluded), maximum));
        }
    }

    TrackContent content{.maximum = maximum,
                         .unit = "ms",
                         .series = {std::move(excluded)},
                         .stretches = unnamed(stretchesOf(timeline)),
                         .legend = {{QObject::tr("Jank"), colors.warningFill},
                                    {QObject::tr("PerfDog jank"), colors.bad},
                                    {budgetText(timeline.refresh), colors.good, true}}};
    std::ranges::move(bySeverity, std::back_inserter(content.series));
    content.series.push_back({Line, colors.good, 1, budgetPoints(timeline.refresh, scale)});
    return content;
}

} // namespace framelens::ui
