#pragma once

#include "framelens/core/picture.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

// A chart as plain shapes. It is laid out once, and then written as SVG or painted into a PDF.
namespace framelens::report {

using Color = std::uint32_t; ///< 0xRRGGBB.

/// The window's light theme, as reports are also printed.
namespace ink {
inline constexpr Color paper = 0xffffff;
inline constexpr Color panel = 0xf2f4f7;
inline constexpr Color line = 0xd8dde5;
inline constexpr Color text = 0x1a1f29;
inline constexpr Color dim = 0x5d6778;
inline constexpr Color accent = 0x1668dc;
inline constexpr Color good = 0x147a4c;
inline constexpr Color warning = 0xa66300;
inline constexpr Color warningFill = 0xe8930c;
inline constexpr Color bad = 0xcf2e3a;
inline constexpr Color second = 0x7743d6;

/// 0 is the baseline.
Color side(std::size_t index);

/// `color` thinned with paper; a `strength` of 1 leaves it as it is.
Color tint(Color color, double strength);
} // namespace ink

/// The width of a page's content, in the units of every drawing.
inline constexpr double pageWidth = 760;
inline constexpr double pageGap = 24;
inline constexpr double halfPageWidth = (pageWidth - pageGap) / 2;

struct Point {
    double x = 0;
    double y = 0;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
};

/// Filled as one shape, so that boxes that touch leave no seam.
struct Boxes {
    std::vector<Rect> rects;
    Color color = ink::text;
};

/// Each run is one unbroken line; a run of one point is a dot.
struct Lines {
    std::vector<std::vector<Point>> runs;
    Color color = ink::text;
    double width = 1;
    bool dashed = false;
};

struct Dot {
    Point centre;
    double radius = 3;
    Color color = ink::text;
};

enum class Align { Left, Centre, Right };

struct Text {
    static constexpr int size = 11;

    Point at; ///< On the baseline.
    std::string text;
    Color color = ink::dim;
    Align align = Align::Left;
    bool bold = false;
};

struct Image {
    Rect rect;
    Bytes jpeg;
};

using Shape = std::variant<Boxes, Lines, Dot, Text, Image>;

struct Drawing {
    double width = 0;
    double height = 0;
    std::vector<Shape> shapes; ///< From the back to the front.

    void add(Shape shape);
};

} // namespace framelens::report
