#include "src/report/charts/plot.h"

#include "framelens/core/text.h"
#include "src/report/words.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace framelens::report {
namespace {

constexpr double lineHeight = 16;
constexpr double rightMargin = 4;

/// 1, 2 or 5 times a power of ten.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

double byteWidth(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80) {
        // A character counts at its first byte. Those from U+3000 on are mostly square.
        return byte < 0xC0 ? 0 : byte < 0xE3 ? 0.66 * Text::size : Text::size;
    }
    const bool isThin = std::string_view(" .,:;'!|()ilftrjI1").find(letter) != std::string::npos;
    const bool isWide = (letter >= 'A' && letter <= 'Z') || letter == 'm' || letter == 'w';
    return Text::size * (isThin ? 0.38 : isWide ? 0.78 : 0.62);
}

/// The points of one unit of width, reduced to its extremes in the order that they came.
void flush(std::vector<Point>& column, std::vector<Point>& run) {
    if (!column.empty()) {
        const auto [top, bottom] = std::ranges::minmax_element(column, {}, &Point::y);
        run.push_back(*std::min(top, bottom));
        if (top != bottom) {
            run.push_back(*std::max(top, bottom));
        }
        column.clear();
    }
}

} // namespace

Axis numberAxis(double low, double high, std::string_view unit, int steps) {
    if (high - low <= 1e-6 * std::max({std::abs(low), std::abs(high), 1.0})) {
        const double margin = std::max(1.0, std::abs(high) / 20);
        low = low >= 0 ? std::max(0.0, low - margin) : low - margin;
        high += margin;
    }
    const double step = roundStep((high - low) / steps);
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step) + 1e-9)));
    const double first = std::floor(low / step + 1e-9);
    const int count = std::max(1, static_cast<int>(std::ceil(high / step - 1e-9) - first));
    Axis axis{first * step, (first + count) * step};
    for (int i = 0; i <= count; ++i) {
        axis.ticks.push_back({(first + i) * step, numberText((first + i) * step, decimals)});
    }
    std::string& last = axis.ticks.back().text;
    last = joined({last, std::string(unit)}, unit == "%" ? "" : " ");
    return axis;
}

Axis timeAxis(TimeRange range) {
    Axis axis{toSeconds(range.start), toSeconds(range.start) + 0.001};
    axis.high = std::max(axis.high, toSeconds(range.end));
    const double least = (axis.high - axis.low) / 9;
    constexpr std::array<double, 10> clockSteps{10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600};
    double step = least > 3600 ? 3600 * roundStep(least / 3600) : roundStep(least);
    if (least > 5 && least <= 3600) {
        step = *std::ranges::find_if(clockSteps, [&](double each) { return each >= least; });
    }
    const int decimals = std::max(0, static_cast<int>(-std::floor(std::log10(step) + 1e-9)));
    for (auto i = std::llround(std::ceil(axis.low / step));
         static_cast<double>(i) * step <= axis.high; ++i) {
        const double value = static_cast<double>(i) * step;
        axis.ticks.push_back({value, clockText(fromSeconds(value), decimals)});
    }
    return axis;
}

double textWidth(std::string_view text) {
    double width = 0;
    for (const char letter : text) {
        width += byteWidth(letter);
    }
    return width;
}

std::string elided(std::string_view text, double width) {
    if (textWidth(text) <= width) {
        return std::string(text);
    }
    std::size_t length = 0;
    for (double used = Text::size; length < text.size(); ++length) {
        const double next = byteWidth(text[length]);
        used += next;
        if (next > 0 && used > width) {
            break;
        }
    }
    return length == 0 ? "" : std::string(text.substr(0, length)) + "…";
}

Plot::Plot(PlotFrame frame) : m_frame(std::move(frame)) {
    const double top = addLegend() + m_frame.lane + 8;
    m_area = {m_frame.gutter, top, m_frame.width - m_frame.gutter - rightMargin, m_frame.height};
    m_drawing.width = m_frame.width;
    m_drawing.height = m_area.bottom() + lineHeight + 4;
}

double Plot::addLegend() {
    constexpr double swatch = 10;
    Point at{m_frame.gutter, 0};
    for (const LegendEntry& entry : m_frame.legend) {
        const std::string text = elided(entry.text, m_frame.width - m_frame.gutter - 2 * swatch);
        const double width = swatch + 5 + textWidth(text);
        if (at.x > m_frame.gutter && at.x + width > m_frame.width) {
            at = {m_frame.gutter, at.y + lineHeight};
        }
        const double side = entry.isLine ? 2.5 : swatch;
        add(Boxes{{{at.x, at.y + (lineHeight - side) / 2, swatch, side}}, entry.color});
        add(Text{{at.x + swatch + 5, at.y + 12}, text});
        at.x += width + 14;
    }
    return m_frame.legend.empty() ? 0 : at.y + lineHeight;
}

double Plot::xOf(double value) const {
    const Axis& axis = m_frame.x;
    return m_area.x +
           m_area.width * std::clamp((value - axis.low) / (axis.high - axis.low), 0., 1.);
}

double Plot::yOf(double value) const {
    const Axis& axis = m_frame.y;
    return m_area.bottom() -
           m_area.height * std::clamp((value - axis.low) / (axis.high - axis.low), 0., 1.);
}

void Plot::addAxes() {
    Lines grid{.color = ink::line, .width = 0.6};
    for (const Tick& tick : m_frame.y.ticks) {
        const double y = yOf(tick.value);
        grid.runs.push_back({{m_area.x, y}, {m_area.right(), y}});
        add(Text{{m_area.x - 6, y + 4}, tick.text, ink::dim, Align::Right});
    }
    for (const Tick& tick : m_frame.x.ticks) {
        const double x = xOf(tick.value);
        grid.runs.push_back({{x, m_area.y}, {x, m_area.bottom() + 3}});
        const double centre = std::min(x, m_frame.width - textWidth(tick.text) / 2);
        add(Text{{centre, m_area.bottom() + lineHeight}, tick.text, ink::dim, Align::Centre});
    }
    add(std::move(grid));
}

void Plot::addLine(std::span<const Sample> samples, Color color, double width) {
    Lines lines{{{}}, color, width};
    std::vector<Point> column;
    bool isBroken = false;
    for (const Sample& sample : samples) {
        if (!sample.value) {
            isBroken = true;
            continue;
        }
        const Point point{xOf((sample.start + sample.end) / 2), yOf(*sample.value)};
        if (!column.empty() && std::floor(point.x) != std::floor(column.front().x)) {
            flush(column, lines.runs.back());
            if (isBroken) {
                lines.runs.emplace_back();
            }
        }
        isBroken = false;
        column.push_back(point);
    }
    flush(column, lines.runs.back());
    add(std::move(lines));
}

void Plot::addColumns(std::span<const Sample> samples, Color color) {
    Boxes boxes{.color = color};
    for (const Sample& sample : samples) {
        if (sample.value.value_or(0) <= 0) {
            continue;
        }
        const double top = std::min(yOf(*sample.value), m_area.bottom() - 1);
        const double slot = xOf(sample.end) - xOf(sample.start);
        const double gap = slot > 3 ? 0.1 * slot : 0;
        const double left = slot < 1 ? std::floor(xOf(sample.start)) : xOf(sample.start) + gap;
        const Rect rect{left, top, std::max(1.0, slot - 2 * gap), m_area.bottom() - top};
        if (boxes.rects.empty() || boxes.rects.back().x != rect.x) {
            boxes.rects.push_back(rect);
        } else if (rect.y < boxes.rects.back().y) {
            boxes.rects.back() = rect;
        }
    }
    add(std::move(boxes));
}

void Plot::addStretches(std::span<const TimeRange> ranges, Color color) {
    Boxes boxes{.color = color};
    for (const TimeRange range : ranges) {
        const double left = xOf(toSeconds(range.start));
        const double right = std::max(left + 1, xOf(toSeconds(range.end)));
        if (!boxes.rects.empty() && left <= boxes.rects.back().right()) {
            boxes.rects.back().width = right - boxes.rects.back().x;
        } else {
            boxes.rects.push_back({left, m_area.y, right - left, m_area.height});
        }
    }
    add(std::move(boxes));
}

Chart Plot::finish(std::string title, std::string caption) {
    return {std::move(title), std::move(caption), std::move(m_drawing)};
}

} // namespace framelens::report
