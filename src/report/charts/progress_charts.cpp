#include "src/report/charts/progress_charts.h"

#include "framelens/app/compare_text.h"
#include "framelens/metrics/load_quantities.h"
#include "src/report/charts/plot.h"
#include "src/report/scored_loads.h"

#include <algorithm>
#include <array>

namespace framelens::report {
namespace {

constexpr double labelHeight = 15;
constexpr std::size_t mostFaintCurves = 30;

constexpr std::array pictureMilestones{metrics::firstPaintKey, metrics::visuallyCompleteKey};
constexpr std::array allMilestones{metrics::firstPaintKey, metrics::visuallyCompleteKey,
                                   metrics::lastChangeKey, metrics::layoutLoadKey,
                                   metrics::cpuStableKey,  metrics::renderCompleteKey};

struct Milestone {
    double ms = 0;
    std::string text;
    Color color = ink::dim;
    double left = 0; ///< Of its label, like `row`.
    std::size_t row = 0;
};

std::string figureText(std::string_view key, double value) {
    const metrics::Quantity quantity = metrics::quantityNamed(key).value();
    return quantity.label + " " + app::quantityText(quantity, value);
}

void addMilestones(std::vector<Milestone>& milestones, const SceneLoad& load,
                   std::span<const std::string_view> keys, Color color) {
    for (const std::string_view key : keys) {
        if (const std::optional<double> ms = valueIn(load.metrics, key)) {
            milestones.push_back({*ms, figureText(key, *ms), color});
        }
    }
}

double lengthMs(const SceneLoad& load) {
    return load.progress.empty() ? 0 : toMillis(load.progress.back().time);
}

/// Gives each label the first row in which it covers no other, and the plot the room for them.
Plot plotFor(double ms, std::vector<Milestone>& milestones, std::vector<LegendEntry> legend) {
    std::ranges::stable_sort(milestones, {}, &Milestone::ms);
    PlotFrame frame{
        .x = numberAxis(0, std::max(ms, milestones.empty() ? 0 : milestones.back().ms), "ms", 8),
        .y = numberAxis(0, 100, "%", 2),
        .legend = std::move(legend)};
    const Plot trial(frame);
    std::vector<double> rowEnds;
    for (Milestone& milestone : milestones) {
        const double x = trial.xOf(milestone.ms);
        const double width = textWidth(milestone.text);
        milestone.left = x + 4 + width <= frame.width ? x + 4 : x - 4 - width;
        const auto row =
            std::ranges::find_if(rowEnds, [&](double end) { return end + 10 <= milestone.left; });
        milestone.row = static_cast<std::size_t>(row - rowEnds.begin());
        rowEnds.resize(std::max(rowEnds.size(), milestone.row + 1));
        rowEnds[milestone.row] = milestone.left + width;
    }
    frame.lane = labelHeight * static_cast<double>(rowEnds.size());
    return Plot(std::move(frame));
}

void drawMilestones(Plot& plot, std::span<const Milestone> milestones) {
    std::size_t rows = 0;
    for (const Milestone& milestone : milestones) {
        rows = std::max(rows, milestone.row + 1);
    }
    const auto topOf = [&](const Milestone& milestone) {
        return plot.area().y - 4 - labelHeight * static_cast<double>(rows - milestone.row);
    };
    for (const Milestone& milestone : milestones) {
        const double x = plot.xOf(milestone.ms);
        plot.add(Lines{
            {{{x, topOf(milestone) + 2}, {x, plot.area().bottom()}}}, milestone.color, 0.8, true});
    }
    for (const Milestone& milestone : milestones) {
        const double x = plot.xOf(milestone.ms);
        const bool isLeft = milestone.left < x;
        const double top = topOf(milestone);
        plot.add(
            Boxes{{{milestone.left, top, textWidth(milestone.text), labelHeight}}, ink::paper});
        plot.add(Text{{isLeft ? x - 4 : x + 4, top + 11},
                      milestone.text,
                      milestone.color,
                      isLeft ? Align::Right : Align::Left});
    }
}

/// A picture's progress holds until the next picture.
std::vector<Point> curveOf(const Plot& plot, const SceneLoad& load) {
    std::vector<Point> points;
    for (const ProgressStep& step : load.progress) {
        const Point point{plot.xOf(toMillis(step.time)), plot.yOf(step.percent)};
        if (!points.empty() && point.y == points.back().y && &step != &load.progress.back()) {
            continue;
        }
        if (!points.empty()) {
            points.push_back({point.x, points.back().y});
        }
        points.push_back(point);
    }
    return points;
}

std::string speedIndexText(const SceneLoad& load) {
    const std::optional<double> ms = valueIn(load.metrics, metrics::speedIndexKey);
    return ms ? figureText(metrics::speedIndexKey, *ms) : "";
}

} // namespace

Chart progressChart(std::string title, const SceneLoad& load) {
    if (load.progress.empty()) {
        return {};
    }
    const Color shade = ink::tint(ink::accent, 0.16);
    std::vector<Milestone> milestones;
    addMilestones(milestones, load, allMilestones, ink::dim);
    Plot plot = plotFor(lengthMs(load), milestones,
                        {{"Visual progress", ink::accent, true}, {speedIndexText(load), shade}});
    const std::vector<Point> curve = curveOf(plot, load);
    Boxes above{.color = shade};
    for (std::size_t i = 0; i + 1 < curve.size(); i += 2) {
        const double top = plot.area().y;
        above.rects.push_back({curve[i].x, top, curve[i + 1].x - curve[i].x, curve[i].y - top});
    }
    plot.add(std::move(above));
    plot.addAxes();
    drawMilestones(plot, milestones);
    plot.add(Lines{{curve}, ink::accent, 1.8});
    return plot.finish(std::move(title), "The Speed Index is the shaded area above the curve.");
}

Chart overlaidProgressChart(std::span<const SideCurves> sides) {
    double ms = 0;
    bool hasRepeats = false;
    std::vector<Milestone> milestones;
    std::vector<LegendEntry> legend;
    for (const SideCurves& side : sides) {
        for (const SceneLoad* run : side.runs) {
            ms = std::max(ms, lengthMs(*run));
        }
        hasRepeats = hasRepeats || side.runs.size() > 1;
        addMilestones(milestones, *side.typical, pictureMilestones, side.color);
        legend.push_back({side.name + ": " + speedIndexText(*side.typical), side.color, true});
    }
    Plot plot = plotFor(ms, milestones, std::move(legend));
    plot.addAxes();
    for (const SideCurves& side : sides) {
        Lines faint{.color = ink::tint(side.color, 0.3), .width = 0.8};
        const std::size_t stride = (side.runs.size() - 1) / mostFaintCurves + 1;
        for (std::size_t i = 0; i < side.runs.size(); i += stride) {
            faint.runs.push_back(curveOf(plot, *side.runs[i]));
        }
        plot.add(std::move(faint));
    }
    drawMilestones(plot, milestones);
    for (const SideCurves& side : sides) {
        plot.add(Lines{{curveOf(plot, *side.typical)}, side.color, 2});
    }
    return plot.finish("Visual progress",
                       hasRepeats ? "Bold, with its milestones: each side’s middle run by Speed "
                                    "Index. Faint: other runs."
                                  : "The Speed Index is the area above a curve.");
}

Drawing pointsBar(double points, Color color, double width) {
    Drawing drawing{width, 12};
    drawing.add(Boxes{{{0, 3, width, 7}}, ink::line});
    drawing.add(Boxes{{{0, 3, width * points / 100, 7}}, color});
    return drawing;
}

} // namespace framelens::report
