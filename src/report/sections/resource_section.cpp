#include "framelens/core/text.h"
#include "framelens/metrics/level_envelope.h"
#include "framelens/report/resources.h"
#include "src/report/charts/frame_charts.h"
#include "src/report/charts/plot.h"
#include "src/report/sections/session_sections.h"
#include "src/report/words.h"

#include <algorithm>
#include <array>

namespace framelens::report {
namespace {

using metrics::Resource;

constexpr std::size_t mostCharts = 8;
constexpr int columnCount = 700;
constexpr std::array colors{ink::accent, ink::second, ink::good, ink::dim};

std::vector<Sample> samplesOf(const Resource& resource, TimeRange range) {
    const double step = toSeconds(range.length()) / columnCount;
    double start = toSeconds(range.start);
    std::vector<Sample> samples;
    for (const auto& column : metrics::LevelEnvelope(resource).columns(range, columnCount)) {
        samples.push_back(
            {start, start + step, column ? std::optional(column->low) : std::nullopt});
        if (column && column->high > column->low) {
            samples.push_back({start, start + step, column->high});
        }
        start += step;
    }
    return samples;
}

Chart chartOf(std::span<const Resource> resources, std::span<const std::size_t> group,
              const app::CounterScope& scope) {
    const Resource& first = resources[group.front()];
    PlotFrame frame{.height = 64, .x = timeAxis(scope.range)};
    std::vector<std::vector<Sample>> lines;
    std::optional<metrics::Extremes> both;
    for (const std::size_t position : group) {
        frame.legend.push_back({resources[position].traits().label, colors.at(lines.size()), true});
        for (const Sample& sample :
             lines.emplace_back(samplesOf(resources[position], scope.range))) {
            if (const auto value = sample.value) {
                both = {std::min(both ? both->low : *value, *value),
                        std::max(both ? both->high : *value, *value)};
            }
        }
    }
    if (!both) {
        return {};
    }
    const ShownUnit unit = shownUnit(first.levelUnit(), both->high);
    const bool fromZero = first.traits().kind != metrics::CounterKind::Temperature;
    frame.y = numberAxis((fromZero ? std::min(both->low, 0.0) : both->low) / unit.size,
                         both->high / unit.size, unit.name, 3);
    Plot plot(std::move(frame));
    addBackdrop(plot, *scope.timeline);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (Sample& sample : lines[i]) {
            sample.value = sample.value ? std::optional(*sample.value / unit.size) : std::nullopt;
        }
        plot.addLine(lines[i], colors.at(i), 1.1);
    }
    return plot.finish(groupTitle(first), metrics::trafficCaveat(first.traits()));
}

Table tableOf(std::span<const Resource> resources, const app::CounterScope& scope) {
    const auto reviews = app::reviewResources(resources, *scope.timeline, scope.range);
    const auto drift = app::driftOf(resources, *scope.timeline, scope.range);
    Table table{.columns = {{"Counter", Align::Left, 2}, {"Figures", Align::Left, 4.4}}};
    if (drift) {
        table.columns.push_back({"Mean, first " + endLengthText(*drift), Align::Right, 1.3});
        table.columns.push_back({"Last " + endLengthText(*drift), Align::Right});
    }
    for (std::size_t i = 0; i < resources.size(); ++i) {
        const Resource& resource = resources[i];
        std::vector<Cell> row{
            {resource.traits().label, Tone::Normal, resource.traits().key},
            {figuresText(reviews[i].figures), Tone::Normal, remarksOn(resource, reviews[i])}};
        if (drift) {
            for (const std::optional<double> mean : {drift->first.means[i], drift->last.means[i]}) {
                row.push_back({mean ? amountText(*mean, resource.levelUnit()) : "–"});
            }
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace

void addResources(Part& part, const SessionInput& input) {
    const std::vector<Resource> resources = app::resourcesOf(input.session());
    if (resources.empty()) {
        return;
    }
    const app::CounterScope scope = app::counterScopeOf(input.session(), input.review());
    std::vector<Block> blocks{tableOf(resources, scope)};
    if (input.options.pictures) {
        for (const auto& group : usualGroups(resources, mostCharts)) {
            blocks.emplace_back(chartOf(resources, group, scope));
        }
    }
    part.add("Resources", std::move(blocks));
}

} // namespace framelens::report
