#include "framelens/app/edit.h"
#include "framelens/app/query.h"
#include "framelens/app/search.h"
#include "framelens/app/sides.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"

#include <algorithm>

namespace framelens::cli {
namespace {

/// Rising. A word such as the tag "build=7" is searched for, though it looks like a query.
std::vector<SessionId> matches(std::span<const SessionSummary> sessions, const std::string& word) {
    std::vector<SessionId> found;
    for (const SessionSummary& session : sessions) {
        if (app::matchesSearch(session, word)) {
            found.push_back(session.id);
        }
    }
    const bool isQuery = app::startsWithQueryKey(word) || (found.empty() && app::isQuery(word));
    return isQuery ? app::matchQuery(sessions, word) : found;
}

/// With the values to choose from, if a query is at fault.
std::string whyNone(std::span<const SessionSummary> sessions,
                    const std::vector<std::string>& words) {
    if (sessions.empty()) {
        return "The library is empty.";
    }
    try {
        for (const std::string& word : words) {
            if (app::startsWithQueryKey(word)) {
                app::requireMatches(sessions, word);
            }
        }
    } catch (const Error& none) {
        return none.problem().text();
    }
    return "No session matches.";
}

Status list(const Invocation& call) {
    std::vector<SessionSummary> sessions;
    if (const std::filesystem::path file = libraryFile(call.arguments); pathExists(file)) {
        store::Library library(file);
        for (const Problem& problem : app::refreshSummaries(library, call.task)) {
            call.console.warn(problem.text());
        }
        sessions = library.list();
    }
    const std::vector<std::string> words = call.arguments.texts("SEARCH");
    std::vector<std::vector<SessionId>> found;
    found.reserve(words.size());
    for (const std::string& word : words) {
        found.push_back(matches(sessions, word));
    }
    const auto isMissed = [&](const SessionSummary& session) {
        return std::ranges::any_of(found, [&](const std::vector<SessionId>& ids) {
            return !std::ranges::binary_search(ids, session.id);
        });
    };
    const std::string excuse =
        std::ranges::all_of(sessions, isMissed) ? whyNone(sessions, words) : "";
    std::erase_if(sessions, isMissed);

    if (call.wantsJson()) {
        call.console.print(Json::object({{"sessions", Json::array(sessions, summaryJson)}}).text());
    } else if (sessions.empty()) {
        call.console.note(excuse);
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
                            "Words that a session's labels, tags or scenes must all contain, or a "
                            "query such as app=Shop,version=1.2"}},
            .run = list};
}

} // namespace framelens::cli
