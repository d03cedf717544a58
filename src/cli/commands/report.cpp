#include "framelens/report/report.h"

#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/load_options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/printable.h"
#include "src/cli/side_options.h"

#include <algorithm>

namespace framelens::cli {
namespace {

bool wantsComparison(const Arguments& arguments, const std::vector<std::string>& words) {
    if (arguments.has("--compare") && (arguments.has("--each") || words.size() < 2)) {
        throw Error({.cause = "--compare needs a baseline and a candidate, and no --each.",
                     .remedy = "Give two sides or more, as in: report 3 4 --compare -o out.html"});
    }
    return arguments.has("--compare") || (words.size() > 1 && !arguments.has("--each") &&
                                          !std::ranges::all_of(words, namesSession));
}

bool hasStoredMember(const app::Side& side) {
    return std::ranges::any_of(
        side.members, [](const app::Member& member) { return member.record.id != SessionId{}; });
}

Status writeReport(const Invocation& call) {
    const std::vector<std::string> words = call.arguments.texts("SIDE");
    const bool compares = wantsComparison(call.arguments, words);
    report::Request request{.file = *call.arguments.text("--output"),
                            .pdf = call.pdf,
                            .inputs = {words.begin(), words.end()}};
    request.inputs.push_back(libraryFile(call.arguments));
    report::requireUsableFile(request);

    std::vector<app::Side> sides = readSides(call, words, call.task.part(0, 0.3));
    request.population = loadSides(call, sides, true, call.task.part(0.3, 0.5));
    if (std::ranges::any_of(sides, hasStoredMember)) {
        request.library = std::make_shared<store::Library>(existingLibraryFile(call.arguments));
    }
    const app::Side sessions = mergedSides(sides);
    if (compares) {
        const std::vector<app::Comparison> comparisons =
            app::compare(std::move(sides), request.population, call.task.part(0.5, 0.6));
        report::writeReport(comparisons, request, call.task.part(0.6, 1));
    } else {
        report::writeReport(sessions, request, call.task.part(0.5, 1));
    }

    if (call.wantsJson()) {
        call.console.print(Json::object({{"file", request.file.string()},
                                         {"kind", compares ? "comparison" : "sessions"},
                                         {"sessions", sessions.members.size()}})
                               .text());
    } else {
        call.console.print(std::string(compares ? "Wrote a comparison of " : "Wrote a report of ") +
                           countText(sessions.members.size(), "session") + " to " +
                           printable(request.file.string()) + ".\n");
    }
    return Status::Done;
}

} // namespace

Command reportCommand() {
    const Parameters own{
        {"SIDE", Parameter::OneOrMore, "",
         "Ids of sessions; or files, folders or queries to compare, the baseline first"},
        {"--output", Parameter::Required, "FILE", "Ends in .html, .pdf, .csv, .json or .md", "-o"},
        {"--compare", Parameter::Flag, "", "Compare, even if every side is one id"},
        {"--each", Parameter::Flag, "", "Report on each session, and compare nothing"},
        populationParameter(),
        noLoadParameter()};
    return {.name = "report",
            .summary = "Write sessions or a comparison as HTML, PDF, CSV, JSON or Markdown",
            .example = "framelens report app=Shop,version=1.1 app=Shop,version=1.2 -o shop.html",
            .parameters = own + sideParameters(),
            .run = writeReport};
}

} // namespace framelens::cli
