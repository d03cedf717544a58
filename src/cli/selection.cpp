#include "src/cli/selection.h"

#include "framelens/app/query.h"
#include "src/cli/library_access.h"

#include <set>

namespace framelens::cli {
namespace {

std::vector<SessionId> sessionsNamed(const std::string& word, const store::Library& library) {
    if (app::isQuery(word)) {
        return app::requireMatches(library.list(), word);
    }
    const std::vector<SessionId> ids = app::idsIn(word);
    return ids.size() > 1 ? ids : std::vector{sessionIdOf(word)};
}

} // namespace

Parameter selectionParameter() {
    return {"ID", Parameter::OneOrMore, "",
            "Sessions' ids, as list shows them, or a query such as app=Shop,version=1.2"};
}

std::vector<SessionId> selectedSessions(const Arguments& arguments, const store::Library& library) {
    std::vector<SessionId> ids;
    std::set<SessionId> seen;
    for (const std::string& word : arguments.texts("ID")) {
        for (const SessionId id : sessionsNamed(word, library)) {
            if (seen.insert(id).second) {
                ids.push_back(id);
            }
        }
    }
    return ids;
}

} // namespace framelens::cli
