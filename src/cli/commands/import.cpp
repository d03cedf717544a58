#include "framelens/app/import.h"

#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"

namespace framelens::cli {
namespace {

void printProblems(Console& console, const app::ImportReport& report) {
    for (const Problem& problem : report.skipped) {
        console.note("skipped: " + problem.text());
    }
    for (const Problem& problem : report.mapped) {
        console.note(problem.text());
    }
    for (const Problem& problem : report.warnings) {
        console.warn(problem.text());
    }
    for (const Problem& problem : report.refused) {
        console.error(problem.text());
    }
}

std::string reportJson(const store::Library& library, const app::ImportReport& report) {
    const auto sessionJson = [&](const store::Added& added) {
        Json json = summaryJson(library.summary(added.id));
        json.add({{"new", added.isNew}});
        return json;
    };
    return Json::object({{"sessions", Json::array(report.sessions, sessionJson)},
                         {"refused", Json::array(report.refused, problemJson)},
                         {"skipped", Json::array(report.skipped, problemJson)},
                         {"warnings", Json::array(report.warnings, problemJson)}})
        .text();
}

std::string reportText(const store::Library& library, const app::ImportReport& report) {
    std::vector<SessionSummary> summaries;
    for (const store::Added& added : report.sessions) {
        if (std::ranges::find(summaries, added.id, &SessionSummary::id) == summaries.end()) {
            summaries.push_back(library.summary(added.id));
        }
    }
    return summariesText(summaries);
}

Status importSessions(const Invocation& call) {
    app::ImportOptions options{.format = formatOf(call.arguments)};
    applyLabels(call.arguments, options.labels);
    options.onStored = [&](const store::Added& added) {
        if (!added.isNew) {
            call.console.note("The same content is already in the library as session " +
                              idText(added.id) + ", which keeps its labels.");
        }
    };
    const std::vector<std::string> names = call.arguments.texts("PATH");
    const std::vector<std::filesystem::path> paths(names.begin(), names.end());

    store::Library library(libraryFile(call.arguments));
    const app::ImportReport report = app::importPaths(library, paths, options, call.task);
    printProblems(call.console, report);
    call.console.print(call.wantsJson() ? reportJson(library, report)
                                        : reportText(library, report));
    return report.refused.empty() ? Status::Done : Status::BadInput;
}

} // namespace

Command importCommand() {
    const Parameters own{
        {"PATH", Parameter::OneOrMore, "",
         "Captures, videos, session folders, bundles, or folders or archives of those"}};
    return {.name = "import",
            .summary = "Store sessions in the library",
            .example = "framelens import runs/ --app Shop --app-version 1.2 --tag nightly",
            .parameters = own + formatParameters() + labelParameters(),
            .run = importSessions};
}

} // namespace framelens::cli
