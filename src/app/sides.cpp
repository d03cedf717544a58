#include "framelens/app/sides.h"

#include "framelens/app/query.h"
#include "src/app/file_side.h"
#include "src/app/saving.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

namespace fs = std::filesystem;

/// Figures made under older definitions would differ from new ones for no fault of the app.
void measureOutdated(store::Library& library, const std::set<SessionId>& ids) {
    for (const SessionId id : library.outdatedSummaries()) {
        if (ids.contains(id)) {
            library.resummarise(id, summariserOf(library.load(id)));
        }
    }
}

Member storedMember(const std::shared_ptr<store::Library>& library, SessionRecord record) {
    const auto open = [library, id = record.id,
                       annotations = record.annotations](const Task& task) {
        task.checkpoint();
        Session session = library->load(id);
        session.annotations = annotations; // Those behind the record's figures.
        return OpenSession{std::move(session), [library, id](std::size_t index) {
                               return library->screenshot(id, index);
                           }};
    };
    return {std::move(record), open};
}

} // namespace

Side storedSide(const std::shared_ptr<store::Library>& library, std::span<const SessionId> ids) {
    Side side;
    std::set<SessionId> seen;
    std::vector<SessionId> distinct;
    for (const SessionId id : ids) {
        if (seen.insert(id).second) {
            distinct.push_back(id);
        } else {
            side.warnings.push_back({.cause = "Session " +
                                              std::to_string(static_cast<long long>(id)) +
                                              " is named twice, and counts once."});
        }
    }
    measureOutdated(*library, seen);
    for (SessionRecord& record : library->records(distinct)) {
        side.members.push_back(storedMember(library, std::move(record)));
    }
    return side;
}

Side readSide(const std::string& text, const LibraryOpener& library, const SideOptions& options,
              const Task& task) {
    std::error_code ignored;
    const fs::file_type type = fs::status(text, ignored).type();
    const std::vector<SessionId> ids = idsIn(text);
    // A long list of ids is no possible name, which the file system reports as an error.
    const bool isFile = type != fs::file_type::not_found &&
                        (type != fs::file_type::none || (ids.empty() && !isQuery(text)));
    if (isFile) {
        return fileSide(text, library, options, task);
    }
    if (!ids.empty()) {
        return storedSide(library(), ids);
    }
    if (!isQuery(text)) {
        throw Error({.file = text,
                     .cause = "There is no such file or folder.",
                     .remedy = "Give a capture, a recording, a folder of runs, a bundle, "
                               "sessions' ids, or a query such as app=Shop,version=1.2."});
    }
    const std::shared_ptr<store::Library> stored = library();
    return storedSide(stored, requireMatches(stored->list(), text));
}

} // namespace framelens::app
