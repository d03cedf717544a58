#include "src/cli/load_options.h"

#include "framelens/app/side_loads.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"

#include <fmt/core.h>

namespace framelens::cli {
namespace {

/// Fewer are measured before anyone wonders why.
constexpr int manyLoads = 30;

/// Files can be compared without a library, or beside one that cannot be opened.
std::unique_ptr<store::Library> libraryIfAny(const Invocation& call) {
    const bool isNeeded = call.arguments.has("--population");
    if (!isNeeded && !pathExists(libraryFile(call.arguments))) {
        return nullptr;
    }
    try {
        return std::make_unique<store::Library>(existingLibraryFile(call.arguments));
    } catch (const Error& failure) {
        if (isNeeded) {
            throw;
        }
        call.console.warn("There are no scores. " + failure.problem().text());
        return nullptr;
    }
}

} // namespace

Parameter populationParameter() {
    return {"--population", Parameter::Optional, "NAME",
            "Score among these runs: a pinned name, library, or a query"};
}

Parameter noLoadParameter() {
    return {"--no-load", Parameter::Flag, "", "Leave out the load metrics and the score"};
}

std::string populationNameOf(const Arguments& arguments) {
    const std::optional<std::string> name = arguments.text("--population");
    if (name && name->empty()) {
        arguments.refuse("--population", "a pinned name, library, or a query");
    }
    return name.value_or("");
}

std::shared_ptr<const app::Population> loadSides(const Invocation& call, std::span<app::Side> sides,
                                                 bool scores, const Task& task) {
    const std::string name = populationNameOf(call.arguments);
    if (call.arguments.has("--no-load")) {
        if (!name.empty()) {
            throw Error({.cause = "--population is for scores, which --no-load leaves out.",
                         .remedy = "Give one of the two."});
        }
        for (app::Side& side : sides) {
            for (app::Member& member : side.members) {
                member.record.loads.clear();
            }
        }
        return nullptr;
    }
    if (name.empty() && !app::hasLoads(sides)) {
        return nullptr;
    }
    const std::unique_ptr<store::Library> library = libraryIfAny(call);
    if (const int count = app::unmeasuredLoads(sides, scores ? library.get() : nullptr, name);
        count >= manyLoads) {
        call.console.note(
            fmt::format("Measuring the loads of {} runs; those of stored runs are kept.", count));
    }
    std::vector<std::size_t> said;
    for (const app::Side& side : sides) {
        said.push_back(side.warnings.size());
    }
    std::shared_ptr<const app::Population> population;
    if (scores) {
        population = app::prepareLoads(sides, library.get(), name, task);
    } else {
        app::measureSideLoads(sides, library.get(), task);
    }
    for (std::size_t i = 0; i < sides.size(); ++i) {
        for (const Problem& problem : std::span(sides[i].warnings).subspan(said[i])) {
            call.console.warn(problem.text());
        }
    }
    return population;
}

} // namespace framelens::cli
