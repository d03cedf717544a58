#include "framelens/app/edit.h"
#include "framelens/app/search.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"

namespace framelens::cli {
namespace {

Status list(const Invocation& call) {
    std::vector<SessionSummary> sessions;
    if (const std::filesystem::path file = libraryFile(call.arguments); pathExists(file)) {
        store::Library library(file);
        for (const Problem& problem : app::refreshSummaries(library, call.task)) {
            call.console.warn(problem.text());
        }
        sessions = library.list();
    }
    const bool libraryIsEmpty = sessions.empty();
    for (const std::string& search : call.arguments.texts("SEARCH")) {
        std::erase_if(sessions, [&](const SessionSummary& session) {
            return !app::matchesSearch(session, search);
        });
    }

    if (call.wantsJson()) {
        call.console.print(Json::object({{"sessions", Json::array(sessions, summaryJson)}}).text());
    } else if (sessions.empty()) {
        call.console.note(libraryIsEmpty ? "The library is empty." : "No session matches.");
    } else {
        call.console.print(summariesText(sessions));
    }
    return Status::Done;
}

} // namespace

Command listCommand() {
    return {.name = "list",
            .summary = "List the library's sessions",
            .example = "framelens list shop 1.2",
            .parameters = {{"SEARCH", Parameter::Any, "",
                            "Words that a session's labels, tags or scenes must all contain"}},
            .run = list};
}

} // namespace framelens::cli
