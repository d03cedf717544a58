#include "framelens/app/import.h"
#include "framelens/app/mappings.h"
#include "src/cli/library_access.h"
#include "src/cli/measuring.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"

#include <fmt/core.h>

#include <limits>

namespace framelens::cli {
namespace {

Status analyze(const Invocation& call) {
    app::ReadOptions options{.format = formatOf(call.arguments), .verifyLoneVideo = true};
    options.run = call.arguments.integer("--run", 1, std::numeric_limits<int>::max());
    options.library = [&] {
        const std::filesystem::path file = libraryFile(call.arguments);
        return pathExists(file) ? std::make_shared<store::Library>(file) : nullptr;
    };
    app::RunRead read =
        app::readSession(*call.arguments.text("PATH"), options, call.task.part(0, 0.95));
    std::vector<Problem> notes;
    app::noteMapping(read.session.origin, notes);
    for (const Problem& note : notes) {
        call.console.note(note.text());
    }
    if (read.runCount > 1) {
        call.console.note(fmt::format("This is run {} of {}, \"{}\". --run chooses another.",
                                      read.run, read.runCount,
                                      read.session.annotations.labels.name));
    }
    printMeasured(call, std::move(read.session), call.task.part(0.95, 1),
                  RunNumber{read.run, read.runCount});
    return Status::Done;
}

} // namespace

Command analyzeCommand() {
    const Parameters own{
        {"PATH", Parameter::Required, "", "A capture, a session folder, a video or an archive"},
        {"--run", Parameter::Optional, "N", "Which of several runs to measure; else the first"}};
    return {.name = "analyze",
            .summary = "Measure a capture without storing it",
            .example = "framelens analyze capture.csv --refresh 120 --from 10 --to 70",
            .parameters = own + formatParameters() + measuringParameters(),
            .run = analyze};
}

} // namespace framelens::cli
