#include "src/cli/output/comparison_text.h"

#include "framelens/app/compare_text.h"
#include "framelens/app/side_loads.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/table.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace framelens::cli {
namespace {

std::string lineOf(const std::string& text) {
    return text.empty() ? "" : printable(text) + "\n";
}

/// "12", or "11 of 12" if some were left out.
std::string runsText(const app::Runs& runs) {
    const int leftOut = runs.missing + runs.doubtful + runs.excluded;
    return leftOut == 0 ? std::to_string(runs.values.size())
                        : fmt::format("{} of {}", runs.values.size(), runs.values.size() + leftOut);
}

std::vector<std::string> cellsOf(const app::Row& row, bool isJudged) {
    const metrics::Difference& difference = row.difference;
    const bool showsRunsNeeded = isJudged && row.runsToDecide && difference.interval;
    return {app::rowLabel(row),
            app::quantityText(row.quantity, difference.baseline),
            app::quantityText(row.quantity, difference.candidate),
            app::changeText(row.quantity, difference.shift),
            app::percentText(row),
            difference.interval ? app::intervalText(row) : "",
            runsText(row.baseline) + " / " + runsText(row.candidate),
            isJudged ? app::verdictText(row) : "",
            showsRunsNeeded ? fmt::format("about {} runs", *row.runsToDecide) : ""};
}

std::string tableText(const app::Comparison& comparison) {
    Table table({{"Metric"},
                 {comparison.baseline->name, Table::Right},
                 {comparison.candidate->name, Table::Right},
                 {"Change", Table::Right},
                 {"%", Table::Right},
                 {"95% interval", Table::Right},
                 {"Runs", Table::Right},
                 {"Verdict"},
                 {"To decide"}});
    for (const app::Row& row : comparison.rows) {
        table.addRow(cellsOf(row, true));
    }
    for (const app::Row& row : comparison.context) {
        table.addRow(cellsOf(row, false));
    }
    return table.empty() ? "" : "\n" + table.text("  ");
}

} // namespace

std::string comparisonsText(std::span<const app::Comparison> comparisons) {
    std::string text =
        lineOf(app::comparisonTitle(comparisons)) + lineOf(app::comparisonSubtitle(comparisons));
    for (const app::Comparison& comparison : comparisons) {
        text += "\n" + lineOf(comparison.headline.text) + lineOf(comparison.headline.detail) +
                tableText(comparison);
    }
    if (std::ranges::any_of(comparisons, app::hasScores)) {
        text += "\n" + lineOf("The scores' population is " +
                              app::populationText(*comparisons.front().population) + ".");
    }
    return text;
}

std::optional<double> driftOf(const Trend& trend, const app::TrendPoint& point) {
    const auto baseline =
        std::ranges::find(trend.points, trend.baseline, &app::TrendPoint::version);
    if (baseline == trend.points.end() || baseline->median == 0) {
        return std::nullopt;
    }
    return 100 * (point.median - baseline->median) / std::abs(baseline->median);
}

std::string trendText(const Trend& trend) {
    const metrics::Quantity& quantity = trend.row->quantity;
    const bool isJudged = quantity.better != metrics::Better::Neither;
    Table table({{"Version"},
                 {"Runs", Table::Right},
                 {"Median", Table::Right},
                 {"Lowest", Table::Right},
                 {"Highest", Table::Right},
                 {"From " + trend.baseline, Table::Right},
                 {"Against the one before"}});
    for (const app::TrendPoint& point : trend.points) {
        const std::optional<double> drift = driftOf(trend, point);
        const bool hasVerdict = isJudged && &point != &trend.points.front();
        table.addRow(
            {point.version, std::to_string(point.runs), app::quantityText(quantity, point.median),
             app::quantityText(quantity, point.lowest), app::quantityText(quantity, point.highest),
             drift && point.version != trend.baseline
                 ? app::changeText({.decimals = 1}, *drift) + "%"
                 : "",
             std::string(hasVerdict ? app::verdictName(point.verdict) : "")});
    }
    return "\n" + lineOf(app::rowLabel(*trend.row) + ", by version") +
           (table.empty() ? "  The library has no version of the candidate's app with a value.\n"
                          : table.text("  "));
}

} // namespace framelens::cli
