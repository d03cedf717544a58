#pragma once

#include "framelens/app/review.h"
#include "framelens/report/document.h"

#include <span>

// Charts of frame captures. Every review must have a timeline. A chart that its source cannot
// fill comes back without shapes.
namespace framelens::report {

class Plot;

/// Shades idle, excluded and lost time, and draws the axes over that.
void addBackdrop(Plot& plot, const metrics::Timeline& timeline);

/// With the markers above it.
Chart fpsChart(const app::Review& review);
Chart jankChart(const app::Review& review);
Chart frameTimeChart(const app::Review& review);

/// One of the sessions on common axes.
struct Overlaid {
    std::string name; ///< For the legend; empty for none.
    Color color = ink::accent;
    const app::Review* review = nullptr;
};

/// Aligned at their starts.
Chart overlaidFpsChart(std::span<const Overlaid> runs);

/// One for each, all on the same axes.
std::vector<Chart> stackedFrameTimeCharts(std::span<const Overlaid> runs);

/// Both are half a page wide.
Chart stabilityChart(std::span<const Overlaid> runs);
Chart percentileChart(std::span<const Overlaid> runs);

} // namespace framelens::report
