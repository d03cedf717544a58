#include "src/report/formats/svg.h"

#include "src/report/escaping.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace framelens::report {
namespace {

/// To a hundredth, without trailing zeros.
std::string number(double value) {
    return fmt::format("{}", std::round(value * 100) / 100);
}

std::string element(const Boxes& boxes) {
    std::string path;
    for (const Rect& rect : boxes.rects) {
        path += fmt::format("M{} {}H{}V{}H{}z", number(rect.x), number(rect.y),
                            number(rect.right()), number(rect.bottom()), number(rect.x));
    }
    return path.empty() ? ""
                        : fmt::format(R"(<path fill="{}" d="{}"/>)", cssColor(boxes.color), path);
}

std::string element(const Lines& lines) {
    std::string path;
    for (const std::vector<Point>& run : lines.runs) {
        for (const Point& point : run) {
            path += fmt::format("{}{} {}", &point == run.data() ? 'M' : 'L', number(point.x),
                                number(point.y));
        }
        path += run.size() == 1 ? "h0" : "";
    }
    return fmt::format(R"(<path fill="none" stroke="{}" stroke-width="{}"{} d="{}"/>)",
                       cssColor(lines.color), number(lines.width),
                       lines.dashed ? R"( stroke-dasharray="3 4")" : "", path);
}

std::string element(const Dot& dot) {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}"/>)", number(dot.centre.x),
                       number(dot.centre.y), number(dot.radius), cssColor(dot.color));
}

std::string element(const Text& text) {
    constexpr std::array<std::string_view, 3> anchors{"start", "middle", "end"};
    return fmt::format(R"(<text x="{}" y="{}" fill="{}" text-anchor="{}"{}>{}</text>)",
                       number(text.at.x), number(text.at.y), cssColor(text.color),
                       anchors.at(static_cast<std::size_t>(text.align)),
                       text.bold ? R"( font-weight="600")" : "", htmlText(text.text));
}

std::string element(const Image& image) {
    return fmt::format(R"(<image x="{}" y="{}" width="{}" height="{}" )"
                       R"(preserveAspectRatio="none" href="data:image/jpeg;base64,{}"/>)",
                       number(image.rect.x), number(image.rect.y), number(image.rect.width),
                       number(image.rect.height), base64(image.jpeg));
}

} // namespace

std::string cssColor(Color color) {
    return fmt::format("#{:06x}", color);
}

std::string svgOf(const Drawing& drawing, std::string_view description) {
    std::string svg = fmt::format(
        R"(<svg role="img" aria-label="{}" viewBox="0 0 {} {}" font-size="{}" )"
        R"(stroke-linecap="round" stroke-linejoin="round">)",
        htmlText(description), number(drawing.width), number(drawing.height), Text::size);
    for (const Shape& shape : drawing.shapes) {
        svg += std::visit([](const auto& each) { return element(each); }, shape);
    }
    return svg + "</svg>";
}

} // namespace framelens::report
