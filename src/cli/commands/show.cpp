#include "src/cli/library_access.h"
#include "src/cli/measuring.h"

namespace framelens::cli {
namespace {

Status show(const Invocation& call) {
    const SessionId id = sessionIdOf(call.arguments);
    const store::Library library = openExistingLibrary(call.arguments);
    Session session = library.load(id);
    if (const std::optional<Problem> problem = relinkProblem(session)) {
        session.origin.warnings.push_back(problem->text());
    }
    printMeasured(call, std::move(session), call.task, {}, library.loads(id));
    return Status::Done;
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .summary = "Print a stored session's facts, metrics, markers and scenes",
            .example = "framelens show 3 --profile app --json",
            .parameters = Parameters{idParameter()} + measuringParameters(),
            .run = show};
}

} // namespace framelens::cli
