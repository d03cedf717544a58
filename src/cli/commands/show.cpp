#include "framelens/app/score.h"
#include "src/cli/library_access.h"
#include "src/cli/measuring.h"
#include "src/cli/output/console.h"

namespace framelens::cli {
namespace {

/// None if any run would have to be decoded for it, since showing a session measures no load.
std::optional<app::Population> populationFor(const Invocation& call, store::Library& library,
                                             const SessionRecord& record) {
    const app::Side side{.members = {{.record = record}}};
    if (!call.wantsJson() || record.loads.empty()) {
        return std::nullopt;
    }
    if (app::unmeasuredLoads({&side, 1}, &library) > 0) {
        call.console.note("The loads have no score until \"framelens score\" has measured the "
                          "library's other runs.");
        return std::nullopt;
    }
    try {
        return app::populationNamed(library, {});
    } catch (const Error& failure) {
        call.console.warn("There are no scores. " + failure.problem().text());
        return std::nullopt;
    }
}

Status show(const Invocation& call) {
    const SessionId id = sessionIdOf(call.arguments);
    store::Library library = openExistingLibrary(call.arguments);
    Session session = library.load(id);
    if (const std::optional<Problem> problem = relinkProblem(session)) {
        session.origin.warnings.push_back(problem->text());
    }
    const SessionRecord record = library.records({&id, 1}).front();
    const std::optional<app::Population> population = populationFor(call, library, record);
    printMeasured(call, std::move(session), call.task, {}, record,
                  population ? &*population : nullptr);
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
