#include "src/report/charts/run_charts.h"

#include "framelens/app/compare_text.h"
#include "src/report/charts/plot.h"

#include <algorithm>
#include <cmath>

namespace framelens::report {
namespace {

constexpr double swarmHeight = 44;
constexpr std::size_t mostTrendPoints = 12;
/// One row of +900% would squeeze all the others onto the zero line.
constexpr double widestPercent = 100;

double reachOf(std::span<const app::Row> table) {
    double reach = 5;
    for (const app::Row& row : table) {
        const double shift = row.difference.shift;
        const metrics::Interval interval =
            row.difference.interval.value_or(metrics::Interval{shift, shift});
        for (const double end : {interval.low, interval.high}) {
            reach = std::max(reach, std::abs(row.percent(end).value_or(0)));
        }
    }
    return std::min(reach, widestPercent);
}

/// Dots that would cover each other step aside, up and down in turn.
void addSwarm(Plot& plot, const Swarm& side, double middle) {
    std::vector<double> values = side.values;
    std::ranges::sort(values);
    const double radius = values.size() > 25 ? 2.4 : 3.4;
    const int places = 2 * static_cast<int>((swarmHeight / 2 - 8) / (2 * radius)) + 1;
    std::vector<double> lastX(places, -100);
    for (const double value : values) {
        const double x = plot.xOf(value);
        auto place = std::ranges::find_if(lastX, [&](double at) { return x - at >= 2 * radius; });
        place = place == lastX.end() ? std::ranges::min_element(lastX) : place;
        *place = x;
        const auto index = static_cast<int>(place - lastX.begin());
        const int step = index % 2 == 0 ? index / 2 : -(index + 1) / 2;
        plot.add(Dot{{x, middle + 2 * radius * step}, radius, ink::tint(side.color, 0.8)});
    }
    const double x = plot.xOf(side.median);
    plot.add(Lines{{{{x, middle - 17}, {x, middle + 17}}}, ink::text, 1.4});
    plot.add(Text{
        {0, middle + 4}, elided(side.name, plot.area().x - 12), side.color, Align::Left, true});
}

} // namespace

Tone toneOf(const app::Row& row) {
    if (row.couldBeChance) {
        return Tone::Normal;
    }
    return row.verdict == app::Verdict::Worse    ? Tone::Bad
           : row.verdict == app::Verdict::Better ? Tone::Good
                                                 : Tone::Dim;
}

std::optional<Drawing> intervalPlot(const app::Row& row, std::span<const app::Row> table,
                                    double width) {
    if (!row.percent(0)) {
        return std::nullopt;
    }
    constexpr double middle = 7;
    const double reach = reachOf(table);
    const auto xOf = [&](double change) {
        return width / 2 + (width / 2 - 8) * std::clamp(*row.percent(change) / reach, -1.0, 1.0);
    };
    const Color color = colorOf(toneOf(row));
    const double shift = row.difference.shift;
    const auto [low, high] = row.difference.interval.value_or(metrics::Interval{shift, shift});

    Drawing drawing{width, 2 * middle};
    drawing.add(Lines{{{{0, middle}, {width, middle}}}, ink::line, 0.6});
    drawing.add(Lines{{{{width / 2, 0}, {width / 2, 2 * middle}}}, ink::dim, 0.8});
    drawing.add(Lines{{{{xOf(low), middle}, {xOf(high), middle}}}, color, 1.8});
    drawing.add(Dot{{xOf(shift), middle}, 3.2, color});
    for (const auto& [end, way] : {std::pair(low, -1), std::pair(high, 1)}) {
        if (way * *row.percent(end) > reach) {
            const double tip = xOf(end) + 7 * way;
            drawing.add(
                Lines{{{{tip - 3 * way, middle - 3}, {tip, middle}, {tip - 3 * way, middle + 3}}},
                      color});
        }
    }
    return drawing;
}

Chart runsChart(const app::Row& row, std::span<const Swarm> sides) {
    double low = sides[0].median;
    double high = low;
    double gutter = 40;
    for (const Swarm& side : sides) {
        low = std::min(low, std::ranges::min(side.values));
        high = std::max(high, std::ranges::max(side.values));
        gutter = std::clamp(textWidth(side.name) + 16, gutter, 120.0);
    }
    const double margin = (high - low) / 25;
    Plot plot({.width = halfPageWidth,
               .height = swarmHeight * static_cast<double>(sides.size()),
               .x = numberAxis(low >= 0 ? std::max(0.0, low - margin) : low - margin, high + margin,
                               row.quantity.unit, 3),
               .gutter = gutter});
    plot.addAxes();
    double middle = plot.area().y + swarmHeight / 2;
    for (const Swarm& side : sides) {
        addSwarm(plot, side, middle);
        middle += swarmHeight;
    }
    return plot.finish(app::rowLabel(row), "Each dot is a run; the line is the median.");
}

Chart trendChart(const app::Row& row, std::span<const app::TrendPoint> trend) {
    if (trend.size() <= 2) {
        return {};
    }
    trend = trend.last(std::min(trend.size(), mostTrendPoints));
    const auto count = static_cast<double>(trend.size());
    Axis x{-0.5, count - 0.5};
    double low = trend[0].lowest;
    double high = trend[0].highest;
    for (const app::TrendPoint& point : trend) {
        x.ticks.push_back({static_cast<double>(x.ticks.size()),
                           elided(point.version, (pageWidth - 70) / count - 4)});
        low = std::min(low, point.lowest);
        high = std::max(high, point.highest);
    }
    Plot plot({.height = 110,
               .x = std::move(x),
               .y = numberAxis(std::max(std::min(low, 0.0), low - (high - low) / 8), high,
                               row.quantity.unit),
               .gutter = 66});
    plot.addAxes();
    std::vector<Point> medians;
    for (const app::TrendPoint& point : trend) {
        const double at = plot.xOf(static_cast<double>(medians.size()));
        plot.add(Lines{{{{at, plot.yOf(point.lowest)}, {at, plot.yOf(point.highest)}}}, ink::dim});
        medians.push_back({at, plot.yOf(point.median)});
    }
    plot.add(Lines{{medians}, ink::accent, 1.5});
    for (std::size_t i = 0; i < trend.size(); ++i) {
        const bool isWorse = trend[i].verdict == app::Verdict::Worse;
        const bool isBetter = trend[i].verdict == app::Verdict::Better;
        const Color color = isWorse ? ink::bad : isBetter ? ink::good : ink::accent;
        plot.add(Dot{medians[i], 3.5, color});
        if (isWorse || isBetter) {
            // On the side away from the line that leads to it.
            const bool rose = i > 0 && medians[i].y < medians[i - 1].y;
            plot.add(Text{{medians[i].x - 7, medians[i].y + (rose ? -5 : 13)},
                          std::string(app::verdictName(trend[i].verdict)),
                          color,
                          Align::Right});
        }
    }
    return plot.finish(
        app::rowLabel(row),
        "The median and range of each stored version, judged against the one before.");
}

} // namespace framelens::report
