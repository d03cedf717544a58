#pragma once

#include "framelens/report/document.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

// Axes, legends and lines: what every chart is made of.
namespace framelens::report {

struct Tick {
    double value = 0;
    std::string text;
};

struct Axis {
    double low = 0;
    double high = 1; ///< Above `low`.
    std::vector<Tick> ticks;
};

/// Widened to round numbers, with about `steps` steps. The last tick carries the unit.
Axis numberAxis(double low, double high, std::string_view unit, int steps = 4);

/// In seconds, labelled like a clock.
Axis timeAxis(TimeRange range);

/// Roughly: a drawing has no font to ask.
double textWidth(std::string_view text);

/// Ends in an ellipsis if it would be wider than `width`.
std::string elided(std::string_view text, double width);

struct LegendEntry {
    std::string text;
    Color color = ink::text;
    bool isLine = false;
};

/// A value that holds from `start` to `end` on the x axis.
struct Sample {
    double start = 0;
    double end = 0;
    std::optional<double> value;
};

struct PlotFrame {
    double width = pageWidth;
    double height = 130; ///< Of the area inside the axes.
    Axis x;
    Axis y;
    std::vector<LegendEntry> legend;
    double lane = 0; ///< Room between the legend and the area.
    double gutter = 58;
};

/// A drawing with a legend and an area between two axes.
class Plot {
public:
    explicit Plot(PlotFrame frame);

    const Rect& area() const { return m_area; }
    /// Both keep inside the area.
    double xOf(double value) const;
    double yOf(double value) const;

    void add(Shape shape) { m_drawing.add(std::move(shape)); }

    /// Draws over what was added before, and under what follows.
    void addAxes();

    /// Keeps the least and the greatest value of each unit of width, so that no spike is lost
    /// however many samples there are. A sample without a value breaks the line.
    void addLine(std::span<const Sample> samples, Color color, double width = 1.4);

    /// As tall as the greatest value of each unit of width.
    void addColumns(std::span<const Sample> samples, Color color);

    /// Each at least one unit wide.
    void addStretches(std::span<const TimeRange> ranges, Color color);

    Chart finish(std::string title, std::string caption = {});

private:
    /// Returns its height.
    double addLegend();

    PlotFrame m_frame;
    Drawing m_drawing;
    Rect m_area;
};

} // namespace framelens::report
