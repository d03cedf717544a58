#include "src/cli/scene_options.h"

#include "framelens/app/load.h"
#include "framelens/core/error.h"
#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"
#include "src/cli/output/console.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace framelens::cli {
namespace {

Area parseArea(std::string_view option, const std::string& text, Area::Kind kind) {
    std::vector<double> numbers;
    for (const auto part : std::views::split(text, ',')) {
        const std::string digits(trimmed(std::string_view(part.begin(), part.end())));
        numbers.push_back(static_cast<double>(wholeNumber(digits).value_or(-1)));
    }
    if (numbers.size() != 4 || std::min(numbers[0], numbers[1]) < 0 ||
        std::min(numbers[2], numbers[3]) < 1) {
        throw Error({.cause = fmt::format("{} cannot be \"{}\".", option, text),
                     .remedy = "Give left, top, width and height in pixels, as in 0,0,1080,80."});
    }
    return {numbers[0], numbers[1], numbers[2], numbers[3], kind};
}

} // namespace

Parameter captureRateParameter() {
    return {"--capture-fps", Parameter::Optional, "FPS",
            "The rate that slow motion was filmed at, instead of the file's tag"};
}

std::optional<double> captureRateOf(const Arguments& arguments) {
    return arguments.number("--capture-fps", 1, fastestCaptureHz);
}

void saveLoads(Console& console, store::Library& library, SessionId id, const Task& task) {
    std::vector<Problem> problems;
    app::ensureLoads(library, id, problems, task);
    for (const Problem& problem : problems) {
        console.warn(problem.text());
    }
}

Parameters areaParameters() {
    return {{"--ignore", Parameter::Any, "X,Y,W,H",
             "An area whose changes do not count, in pixels of the upright picture"},
            {"--watch", Parameter::Any, "X,Y,W,H", "Count only changes in such areas"}};
}

PixelAreas::PixelAreas(const Arguments& arguments) {
    for (const auto& [option, kind] :
         {std::pair{"--ignore", Area::Kind::Ignore}, std::pair{"--watch", Area::Kind::Watch}}) {
        for (const std::string& text : arguments.texts(option)) {
            m_areas.push_back(parseArea(option, text, kind));
        }
    }
}

std::vector<Area> PixelAreas::within(Size picture) const {
    const double width = picture.width;
    const double height = picture.height;
    std::vector<Area> areas;
    for (const Area& area : m_areas) {
        if (area.x >= width || area.y >= height) {
            throw Error({.cause = fmt::format("The area {},{},{},{} lies outside the picture.",
                                              area.x, area.y, area.width, area.height),
                         .remedy = fmt::format("Upright, it is {}x{} pixels.", width, height)});
        }
        areas.push_back({area.x / width, area.y / height,
                         std::min(area.width, width - area.x) / width,
                         std::min(area.height, height - area.y) / height, area.kind});
    }
    return areas;
}

} // namespace framelens::cli
