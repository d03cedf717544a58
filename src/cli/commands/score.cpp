#include "framelens/app/side_loads.h"
#include "framelens/report/score_json.h"
#include "src/cli/library_access.h"
#include "src/cli/load_options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/score_text.h"
#include "src/cli/side_options.h"
#include "src/cli/untimed_recordings.h"

#include <algorithm>
#include <array>
#include <set>

namespace framelens::cli {
namespace {

constexpr std::array<std::string_view, 4> managingOptions{"--pin", "--unpin", "--default",
                                                          "--list"};

void warnOnce(Console& console, std::span<const Problem> problems, std::set<std::string>& said) {
    for (const Problem& problem : problems) {
        if (said.insert(problem.text()).second) {
            console.warn(problem.text());
        }
    }
}

Status managePopulations(const Invocation& call) {
    const Arguments& arguments = call.arguments;
    if (arguments.has("SIDE") || arguments.has("--breakdown") ||
        (arguments.has("--population") && !arguments.has("--pin")) ||
        (arguments.has("--unpin") && (arguments.has("--pin") || arguments.has("--default")))) {
        throw Error({.cause = "These options do not go together.",
                     .remedy = "Rank, pin or unpin in a command each. To pin some runs, write "
                               "--pin NAME --population QUERY."});
    }
    store::Library library = openExistingLibrary(arguments);
    if (const std::optional<std::string> name = arguments.text("--unpin")) {
        app::unpinPopulation(library, *name);
        call.console.note("Unpinned “" + *name + "”.");
    }
    if (const std::optional<std::string> name = arguments.text("--pin")) {
        const std::string source = populationNameOf(arguments);
        const app::Population pinned = app::pinPopulation(
            library, *name, source.empty() ? std::string(app::wholeLibrary) : source, call.task);
        std::set<std::string> said;
        warnOnce(call.console, pinned.warnings, said);
        call.console.note("Pinned " + app::populationText(pinned) + ".");
    }
    if (const std::optional<std::string> name = arguments.text("--default")) {
        app::choosePopulation(library, *name);
    }
    const std::vector<app::Population> pinned = app::pinnedPopulations(library);
    const std::string chosen = app::chosenPopulation(library);
    const auto jsonOf = [](const app::Population& one) { return report::populationJson(&one); };
    call.console.print(
        call.wantsJson()
            ? Json::object({{"default", chosen}, {"pinned", Json::array(pinned, jsonOf)}}).text()
            : populationsText(pinned, chosen));
    return Status::Done;
}

/// The unlabelled runs of one folder are repeats, as they are in a comparison.
void labelFiles(app::Side& side) {
    for (app::Member& member : side.members) {
        Labels& labels = member.record.annotations.labels;
        if (member.record.id == SessionId{} && labels.app.empty() && labels.version.empty()) {
            labels.app = side.name;
        }
    }
}

/// `said` gains the warnings that were printed on the way.
app::Ranking rankSides(const Invocation& call, store::Library& library,
                       std::set<std::string>& said) {
    const std::vector<std::string> texts = call.arguments.texts("SIDE");
    const std::string name = populationNameOf(call.arguments);
    if (texts.empty()) {
        warnOfUntimed(call.console, library.list());
        return app::rankingOf(library, name, "", call.task);
    }
    app::Population population = app::populationNamed(library, name, call.task.part(0, 0.4));
    std::vector<app::Side> sides = readSides(call, texts, call.task.part(0.4, 0.7));
    warnOfUntimed(call.console, sides);
    std::ranges::for_each(sides, labelFiles);
    app::Side all = mergedSides(sides);
    std::ranges::transform(all.warnings, std::inserter(said, said.end()), &Problem::text);
    app::measureSideLoads({&all, 1}, &library, call.task.part(0.7, 1));
    return app::rankingOf(all, std::move(population));
}

Status score(const Invocation& call) {
    const auto isGiven = [&](std::string_view option) { return call.arguments.has(option); };
    if (std::ranges::any_of(managingOptions, isGiven)) {
        return managePopulations(call);
    }
    store::Library library = openExistingLibrary(call.arguments);
    std::set<std::string> said;
    const app::Ranking ranking = rankSides(call, library, said);
    warnOnce(call.console, ranking.warnings, said);
    warnOnce(call.console, ranking.population.warnings, said);
    if (call.wantsJson()) {
        call.console.print(report::rankingJson(ranking).text());
        return Status::Done;
    }
    call.console.print(rankingText(ranking));
    if (isGiven("--breakdown") || ranking.standings.size() == 1) {
        for (const app::Standing& standing : ranking.standings) {
            call.console.print(breakdownText(standing));
        }
    }
    return Status::Done;
}

} // namespace

Command scoreCommand() {
    const Parameters own{
        {"SIDE", Parameter::Any, "",
         "What to rank: ids, a query, a file or a folder of runs; else the whole library"},
        populationParameter(),
        {"--breakdown", Parameter::Flag, "", "Also give each row's five parts with their values"},
        {"--pin", Parameter::Optional, "NAME",
         "Keep the library's runs, or those of --population, as they are now"},
        {"--unpin", Parameter::Optional, "NAME", "Forget a pinned population"},
        {"--default", Parameter::Optional, "NAME", "Use this population where none is named"},
        {"--list", Parameter::Flag, "", "List the pinned populations"}};
    return {.name = "score",
            .summary = "Rank apps and versions by Performance Score, and pin populations",
            .example = "framelens score app=Shop --population device=Pixel8 --breakdown",
            .parameters = own + sideParameters(),
            .run = score};
}

} // namespace framelens::cli
