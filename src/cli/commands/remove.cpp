#include "framelens/app/import.h"
#include "src/cli/library_access.h"
#include "src/cli/output/console.h"
#include "src/cli/output/json.h"
#include "src/cli/output/printable.h"

namespace framelens::cli {
namespace {

Status removeSession(const Invocation& call) {
    const SessionId id = sessionIdOf(call.arguments);
    store::Library library = openExistingLibrary(call.arguments);
    const std::string name = library.summary(id).labels.name;
    app::removeSessions(library, {&id, 1});
    call.console.print(call.wantsJson()
                           ? Json::object({{"removed", static_cast<std::int64_t>(id)}}).text()
                           : "Removed session " + idText(id) + ", \"" + printable(name) + "\".\n");
    return Status::Done;
}

} // namespace

Command removeCommand() {
    return {.name = "remove",
            .summary = "Remove a session from the library; its source files stay",
            .example = "framelens remove 3",
            .parameters = {idParameter()},
            .run = removeSession};
}

} // namespace framelens::cli
