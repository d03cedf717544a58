#include "src/report/charts/frame_charts.h"
#include "src/report/charts/plot.h"

#include <algorithm>
#include <cmath>

namespace framelens::report {
namespace {

/// The percentile axis counts nines: 1 is P90, 2 is P99 and 3 is P99.9.
constexpr double mostNines = 3;
constexpr int percentileSteps = 300;

std::vector<LegendEntry> legendOf(std::span<const Overlaid> runs, bool isLine) {
    std::vector<LegendEntry> legend;
    for (const Overlaid& run : runs) {
        if (!run.name.empty()) {
            legend.push_back({run.name, run.color, isLine});
        }
    }
    return legend;
}

/// By nearest rank, over the frames that the metrics count.
std::vector<Sample> percentilesOf(const metrics::Timeline& timeline) {
    std::vector<Nanos> times;
    for (std::size_t frame = 0; frame < timeline.verdicts.size(); ++frame) {
        if (timeline.verdicts[frame].state == metrics::FrameState::Drawing) {
            times.push_back(timeline.stream->frameTimes[frame]);
        }
    }
    std::ranges::sort(times);
    std::vector<Sample> samples;
    for (int step = 1; step <= percentileSteps && !times.empty(); ++step) {
        const double nines = mostNines * step / percentileSteps;
        const double share = 1 - std::pow(10, -nines);
        const double rank = std::ceil(share * static_cast<double>(times.size()) - 1e-7);
        samples.push_back({nines, nines, toMillis(times.at(static_cast<std::size_t>(rank) - 1))});
    }
    return samples;
}

} // namespace

Chart stabilityChart(std::span<const Overlaid> runs) {
    double fastest = 0;
    double commonest = 0;
    for (const Overlaid& run : runs) {
        const std::vector<double>& shares = run.review->whole.fpsShares;
        fastest = std::max(fastest, static_cast<double>(shares.size()));
        commonest = std::max(commonest, shares.empty() ? 0 : 100 * std::ranges::max(shares));
    }
    if (commonest == 0) {
        return {};
    }
    Axis x = numberAxis(0, fastest, "", 7);
    x.low = -0.5;
    x.high = fastest + 0.5;
    std::erase_if(x.ticks, [&](const Tick& tick) { return tick.value > fastest; });
    Plot plot({.width = halfPageWidth,
               .x = std::move(x),
               .y = numberAxis(0, commonest, "%"),
               .legend = legendOf(runs, false)});
    if (const auto& band = runs[0].review->whole.stableBand; band && runs.size() == 1) {
        const double left = plot.xOf(std::ceil(band->low) - 0.5);
        const double right = plot.xOf(std::floor(band->high) + 0.5);
        plot.add(Boxes{{{left, plot.area().y, right - left, plot.area().height}},
                       ink::tint(ink::accent, 0.1)});
    }
    plot.addAxes();
    const double slot = 1 / static_cast<double>(runs.size());
    double offset = -0.5;
    for (const Overlaid& run : runs) {
        std::vector<Sample> samples;
        for (const double share : run.review->whole.fpsShares) {
            const double start = static_cast<double>(samples.size()) + offset;
            samples.push_back({start, start + slot, 100 * share});
        }
        plot.addColumns(samples, run.color);
        offset += slot;
    }
    return plot.finish("FPS stability", "The share of seconds at each frame rate.");
}

Chart percentileChart(std::span<const Overlaid> runs) {
    std::vector<std::vector<Sample>> curves;
    double slowest = 0;
    for (const Overlaid& run : runs) {
        curves.push_back(percentilesOf(*run.review->timeline));
        slowest = std::max(slowest, curves.back().empty() ? 0 : *curves.back().back().value);
    }
    if (slowest == 0) {
        return {};
    }
    Plot plot({.width = halfPageWidth,
               .x = {0, mostNines, {{std::log10(2), "P50"}, {1, "P90"}, {2, "P99"}, {3, "P99.9"}}},
               .y = numberAxis(0, 1.05 * slowest, "ms"),
               .legend = legendOf(runs, true)});
    plot.addAxes();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        plot.addLine(curves[i], runs[i].color, 1.6);
    }
    return plot.finish("Frame time percentiles", "The further right, the rarer the frames.");
}

} // namespace framelens::report
