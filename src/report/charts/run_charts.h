#pragma once

#include "framelens/app/compare.h"
#include "framelens/report/document.h"

#include <span>

// Charts of what a comparison found.
namespace framelens::report {

/// Red or green only for a verdict that could not be chance.
Tone toneOf(const app::Row& row);

/// A row's change and interval against zero, in percent of the baseline and on a scale that all of
/// `table` shares. None if the baseline is 0.
std::optional<Drawing> intervalPlot(const app::Row& row, std::span<const app::Row> table,
                                    double width);

/// One side's values of a quantity.
struct Swarm {
    std::string name;
    Color color = ink::accent;
    std::vector<double> values;
    double median = 0;
};

/// Every run as a dot. Half a page wide.
Chart runsChart(const app::Row& row, std::span<const Swarm> sides);

/// Without shapes unless there are more versions than the two that are compared.
Chart trendChart(const app::Row& row, std::span<const app::TrendPoint> trend);

} // namespace framelens::report
