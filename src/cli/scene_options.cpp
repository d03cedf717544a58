#include "src/cli/scene_options.h"

#include "framelens/app/bundle.h"
#include "framelens/app/frames.h"
#include "framelens/app/load.h"
#include "framelens/app/scene_file.h"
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

/// Without a library if the example is in the user's own. Names of both kinds may hold colons.
app::SceneFile exampleOf(const Arguments& arguments) {
    if (arguments.has("--end-image") || arguments.has("--name")) {
        throw Error({.cause = "--like gives the scene's end and name itself.",
                     .remedy = "Leave out --end-image and --name."});
    }
    const std::string text = *arguments.text("--like");
    const std::size_t colon = text.find(':');
    if (const auto id = wholeNumber(text.substr(0, colon)); id && colon != std::string::npos) {
        return {nullptr, {SessionId{*id}, text.substr(colon + 1)}};
    }
    const std::size_t extension = text.find(std::string(app::bundleExtension) + ':');
    if (extension == std::string::npos) {
        arguments.refuse("--like", "a session's id or a scene file, and one of its scenes, as in "
                                   "3:Launch or cold.framelens:Launch");
    }
    const std::size_t end = extension + app::bundleExtension.size();
    return app::openSceneFile(text.substr(0, end), text.substr(end + 1));
}

} // namespace

Parameters searchParameters() {
    return {
        {"--like", Parameter::Optional, "ID:SCENE",
         "Find the repeats of a saved scene; a scene file can stand for the ID"},
        {"--end-image", Parameter::Optional, "FILE", "Find the scenes that end in this picture"},
        {"--name", Parameter::Optional, "NAME", "Name what is found as runs of one scene"}};
}

GivenSearch searchOf(const Arguments& arguments) {
    GivenSearch given{.search = {.name = arguments.text("--name").value_or(""),
                                 .captureHz = captureRateOf(arguments)}};
    if (arguments.has("--name") && trimmed(given.search.name).empty()) {
        arguments.refuse("--name", "a name");
    }
    if (arguments.has("--like")) {
        app::SceneFile example = exampleOf(arguments);
        given.search.like = std::move(example.scene);
        given.examples = std::move(example.library);
    }
    if (const std::optional<std::string> file = arguments.text("--end-image")) {
        given.search.endImage = app::readPicture(*file);
    }
    return given;
}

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
