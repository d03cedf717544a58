#include "src/cli/side_options.h"

#include "framelens/app/import.h"
#include "framelens/app/review.h"
#include "framelens/app/video.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/scene_options.h"

#include <algorithm>

namespace framelens::cli {
namespace {

namespace fs = std::filesystem;

Choices choicesOf(const Arguments& arguments) {
    const auto isSet = [&](std::string_view name) {
        return arguments.has(name) && arguments.text(name) != "auto";
    };
    Choices choices;
    if (isSet("--stream")) {
        choices.stream = arguments.text("--stream");
    }
    if (isSet("--profile")) {
        choices.profile = arguments.choice("--profile", profileNamed, "game or app");
    }
    if (isSet("--refresh")) {
        choices.refreshHz = arguments.number("--refresh", app::minRefreshHz, app::maxRefreshHz);
    }
    return choices;
}

/// None for a path without a video; reading it as a side says what is wrong with it, if anything.
app::VideoFiles recordingsIn(const fs::path& path, const Task& task) {
    try {
        return app::videosIn(path, nullptr, task);
    } catch (const Error&) {
        return {};
    }
}

/// Areas are typed in pixels, so they mean one thing only if the recordings are of one size.
std::vector<Area> areasFor(const PixelAreas& areas, const fs::path& side, const Task& task) {
    if (areas.empty() || !pathExists(side)) {
        return {};
    }
    std::optional<Size> size;
    const app::VideoFiles videos = recordingsIn(side, task);
    for (const fs::path& file : videos.files) {
        const Size next = importers::namingMembers(
            videos.unpacked, [&] { return app::openVideo(file, task).index.size; });
        if (size && (size->width != next.width || size->height != next.height)) {
            throw Error({.file = videos.unpacked->shown(file),
                         .cause = "This recording differs in size from the others of its side, so "
                                  "an area in pixels cannot fit them all.",
                         .remedy = "Leave out --ignore and --watch, or take one size at a time."});
        }
        size = next;
    }
    return size ? areas.within(*size) : std::vector<Area>();
}

void warnOfUnusedOptions(const Invocation& call, const app::Side& side) {
    const bool isStored = std::ranges::any_of(
        side.members, [](const app::Member& member) { return member.record.id != SessionId{}; });
    for (const Parameter& parameter : sideParameters()) {
        if (isStored && call.arguments.has(parameter.name)) {
            call.console.warn(std::string(parameter.name) + " does not apply to \"" + side.name +
                              "\": stored sessions keep their own settings and scenes.");
        }
    }
}

} // namespace

Parameters sideParameters() {
    return choiceParameters() + formatParameters() + searchParameters() + areaParameters() +
           Parameters{captureRateParameter()};
}

std::vector<app::Side> readSides(const Invocation& call, std::span<const std::string> texts,
                                 const Task& task) {
    const PixelAreas areas(call.arguments);
    const GivenSearch given = searchOf(call.arguments);
    app::SideOptions options{.choices = choicesOf(call.arguments),
                             .format = formatOf(call.arguments),
                             .search = given.search};
    std::shared_ptr<store::Library> library;
    const app::LibraryOpener openLibrary = [&] {
        if (!library) {
            library = std::make_shared<store::Library>(existingLibraryFile(call.arguments));
        }
        return library;
    };

    const app::LibraryOpener openExamples = [&] { return given.examples; };

    std::vector<app::Side> sides;
    const double share = 1 / static_cast<double>(texts.size());
    for (const std::string& text : texts) {
        const double done = share * static_cast<double>(sides.size());
        options.search.areas = areasFor(areas, text, task.part(done, done));
        const bool readsExamples = given.examples && pathExists(text);
        sides.push_back(app::readSide(text, readsExamples ? openExamples : openLibrary, options,
                                      task.part(done, done + share)));
    }
    app::nameSides(sides);
    for (const app::Side& side : sides) {
        for (const Problem& problem : side.warnings) {
            call.console.warn(problem.text());
        }
        warnOfUnusedOptions(call, side);
    }
    return sides;
}

app::Side mergedSides(const std::vector<app::Side>& sides) {
    app::Side all;
    for (const app::Side& side : sides) {
        for (const app::Member& member : side.members) {
            if (std::ranges::none_of(all.members, [&](const app::Member& earlier) {
                    return earlier.record.fingerprint == member.record.fingerprint;
                })) {
                all.members.push_back(member);
            }
        }
        all.warnings.insert(all.warnings.end(), side.warnings.begin(), side.warnings.end());
    }
    return all;
}

} // namespace framelens::cli
