#include "framelens/core/text.h"
#include "framelens/metrics/envelope.h"
#include "src/report/charts/frame_charts.h"
#include "src/report/charts/plot.h"

#include <algorithm>
#include <array>

namespace framelens::report {
namespace {

using metrics::Metric;

constexpr double markerHeight = 18;
constexpr std::size_t mostMarkerRows = 3;
/// A freeze of seconds would flatten every other frame, so the axis stops here or a little over
/// the P99.
constexpr double usualTallestMillis = 200;

struct Stretches {
    LegendEntry look;
    std::span<const TimeRange> ranges;
};

std::array<Stretches, 3> stretchesOf(const metrics::Timeline& timeline) {
    return {{{{"Idle", ink::tint(ink::second, 0.14)}, timeline.idle},
             {{"Excluded", ink::tint(ink::dim, 0.16)}, timeline.excluded},
             {{"Lost", ink::tint(ink::dim, 0.42)}, timeline.stream->lost}}};
}

std::vector<Sample> fpsSamples(const metrics::Measurement& measurement, Nanos origin = {}) {
    std::vector<Sample> samples;
    samples.reserve(measurement.seconds.size());
    for (const metrics::Second& second : measurement.seconds) {
        samples.push_back({toSeconds(second.range.start - origin),
                           toSeconds(second.range.end - origin), second.fps});
    }
    return samples;
}

double greatest(std::span<const Sample> samples) {
    double most = 0;
    for (const Sample& sample : samples) {
        most = std::max(most, sample.value.value_or(0));
    }
    return most;
}

struct PlacedMarker {
    const Marker* marker;
    std::size_t row;
};

/// Markers that overlap go in rows of their own, while there are any.
std::vector<PlacedMarker> placeMarkers(const app::Review& review) {
    std::vector<PlacedMarker> placed;
    std::vector<Nanos> rowEnds;
    for (const app::MarkerReview& each : review.markers) {
        const TimeRange range = each.marker.range;
        auto row = std::ranges::find_if(rowEnds, [&](Nanos end) { return end <= range.start; });
        if (row == rowEnds.end() && rowEnds.size() < mostMarkerRows) {
            row = rowEnds.insert(row, range.end);
        }
        if (row != rowEnds.end()) {
            *row = range.end;
            placed.push_back({&each.marker, static_cast<std::size_t>(row - rowEnds.begin())});
        }
    }
    return placed;
}

void addMarkers(Plot& plot, std::span<const PlacedMarker> markers) {
    for (const auto& [marker, row] : markers) {
        const double left = plot.xOf(toSeconds(marker->range.start));
        const double width = std::max(1.5, plot.xOf(toSeconds(marker->range.end)) - left - 1);
        const double top = plot.area().y - 4 - static_cast<double>(row + 1) * markerHeight;
        plot.add(Boxes{{{left, top, width, markerHeight - 2}},
                       ink::tint(marker->excluded ? ink::dim : ink::accent, 0.2)});
        plot.add(Text{{left + 4, top + 12}, elided(marker->name, width - 6), ink::text});
    }
}

void addBudget(Plot& plot, const metrics::Refresh& refresh) {
    std::vector<Point> points;
    for (const RefreshChange& change : refresh.changes) {
        const double x = points.empty() ? plot.area().x : plot.xOf(toSeconds(change.from));
        if (!points.empty()) {
            points.push_back({x, points.back().y});
        }
        points.push_back({x, plot.yOf(toMillis(change.period))});
    }
    points.push_back({plot.area().right(), points.back().y});
    plot.add(Lines{{std::move(points)}, ink::good, 0.9});
}

double tallestMillis(const app::Review& review) {
    const double longest = review.whole.values[Metric::FrameMax].value_or(0);
    const double p99 = review.whole.values[Metric::FrameP99].value_or(0);
    return std::max(std::min(longest, std::max(usualTallestMillis, 1.5 * p99)),
                    1500 / review.timeline->refresh.hz);
}

Chart frameTimesOn(const app::Review& review, Nanos length, double tallest, std::string title) {
    const metrics::Timeline& timeline = *review.timeline;
    const std::optional<double> longest = review.whole.values[Metric::FrameMax];
    if (timeline.stream->isSampled() || !longest) {
        return {};
    }
    const TimeRange range{review.whole.range.start, review.whole.range.start + length};
    const Axis y = numberAxis(0, tallest, "ms", 5);
    const std::array colors{ink::tint(ink::accent, 0.6), ink::warningFill, ink::bad};
    Plot plot({.x = timeAxis(range),
               .y = y,
               .legend = {{"Jank", colors[1]},
                          {"PerfDog jank", colors[2]},
                          {"Budget: one refresh", ink::good, true}}});
    addBackdrop(plot, timeline);

    const Rect area = plot.area();
    std::array<Boxes, 3> bySeverity{{{{}, colors[0]}, {{}, colors[1]}, {{}, colors[2]}}};
    Lines cutOffs{.color = ink::text, .width = 1.2};
    double x = area.x;
    for (const metrics::EnvelopeColumn& column :
         metrics::FrameEnvelope(review.timeline).columns(range, static_cast<int>(area.width))) {
        if (column.longest > Nanos{}) {
            const double top = std::min(plot.yOf(toMillis(column.longest)), area.bottom() - 1);
            bySeverity.at(static_cast<std::size_t>(column.severity))
                .rects.push_back({x, top, 1, area.bottom() - top});
        }
        if (toMillis(column.longest) > y.high &&
            (cutOffs.runs.empty() || x - cutOffs.runs.back().back().x > 3)) {
            cutOffs.runs.push_back(
                {{x - 2.5, area.y - 2}, {x + 0.5, area.y - 6}, {x + 3.5, area.y - 2}});
        }
        x += 1;
    }
    for (Boxes& boxes : bySeverity) {
        plot.add(std::move(boxes));
    }
    addBudget(plot, timeline.refresh);
    std::string caption = "The slowest frame at each moment.";
    if (!cutOffs.runs.empty()) {
        caption += " Arrows mark frames that pass the top; the longest took " +
                   metrics::valueText(Metric::FrameMax, longest) + " ms.";
        plot.add(std::move(cutOffs));
    }
    return plot.finish(std::move(title), std::move(caption));
}

} // namespace

void addBackdrop(Plot& plot, const metrics::Timeline& timeline) {
    for (const Stretches& stretches : stretchesOf(timeline)) {
        plot.addStretches(stretches.ranges, stretches.look.color);
    }
    plot.addAxes();
}

Chart fpsChart(const app::Review& review) {
    const std::vector<Sample> samples = fpsSamples(review.whole);
    const std::vector<PlacedMarker> markers = placeMarkers(review);
    const auto& band = review.whole.stableBand;
    const Color bandColor = ink::tint(ink::accent, 0.1);

    PlotFrame frame{
        .x = timeAxis(review.whole.range),
        .y = numberAxis(0, std::max({10.0, greatest(samples), band ? band->high : 0}), "fps", 5)};
    if (band) {
        frame.legend.push_back({"Within 20% of the median", bandColor});
    }
    for (const Stretches& stretches : stretchesOf(*review.timeline)) {
        if (!stretches.ranges.empty()) {
            frame.legend.push_back(stretches.look);
        }
    }
    for (const PlacedMarker& placed : markers) {
        frame.lane = std::max(frame.lane, static_cast<double>(placed.row + 1) * markerHeight);
    }
    Plot plot(std::move(frame));
    if (band) {
        const double top = plot.yOf(band->high);
        plot.add(
            Boxes{{{plot.area().x, top, plot.area().width, plot.yOf(band->low) - top}}, bandColor});
    }
    addBackdrop(plot, *review.timeline);
    addMarkers(plot, markers);
    plot.addLine(samples, ink::accent);
    return plot.finish("FPS");
}

Chart jankChart(const app::Review& review) {
    if (review.timeline->stream->isSampled()) {
        return {};
    }
    // Janks also count where there is no FPS sample, so the columns add up to the total.
    const TimeRange whole = review.whole.range;
    std::vector<Sample> samples;
    for (Nanos start = whole.start; start < whole.end; start += std::chrono::seconds(1)) {
        const TimeRange second{start, std::min(whole.end, start + std::chrono::seconds(1))};
        samples.push_back(
            {toSeconds(second.start), toSeconds(second.end), review.timeline->janksIn(second)});
    }
    Plot plot({.height = 48,
               .x = timeAxis(whole),
               .y = numberAxis(0, std::max(4.0, greatest(samples)), "", 2)});
    addBackdrop(plot, *review.timeline);
    plot.addColumns(samples, ink::warningFill);
    return plot.finish("Janks per second");
}

Chart frameTimeChart(const app::Review& review) {
    return frameTimesOn(review, review.whole.range.length(), tallestMillis(review), "Frame time");
}

std::vector<Chart> stackedFrameTimeCharts(std::span<const Overlaid> runs) {
    Nanos length{};
    double tallest = 0;
    for (const Overlaid& run : runs) {
        length = std::max(length, run.review->whole.range.length());
        tallest = std::max(tallest, tallestMillis(*run.review));
    }
    std::vector<Chart> charts;
    for (const Overlaid& run : runs) {
        charts.push_back(frameTimesOn(*run.review, length, tallest, "Frame time of " + run.name));
    }
    return charts;
}

Chart overlaidFpsChart(std::span<const Overlaid> runs) {
    std::vector<std::vector<Sample>> samples;
    PlotFrame frame;
    Nanos length{};
    double most = 10;
    for (const Overlaid& run : runs) {
        const metrics::Measurement& whole = run.review->whole;
        samples.push_back(fpsSamples(whole, whole.range.start));
        length = std::max(length, whole.range.length());
        most = std::max(most, greatest(samples.back()));
        frame.legend.push_back({run.name, run.color, true});
    }
    frame.x = timeAxis({{}, length});
    frame.y = numberAxis(0, 1.05 * most, "fps", 5);
    Plot plot(std::move(frame));
    plot.addAxes();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        plot.addLine(samples[i], runs[i].color, 1.3);
    }
    return plot.finish("FPS", "Aligned at the start. A gap in a line is lost or excluded time.");
}

} // namespace framelens::report
