#include "framelens/app/edit.h"

#include "framelens/app/video.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"

namespace framelens::cli {
namespace {

Annotations edited(const Arguments& arguments, const Session& session) {
    if (const auto name = arguments.text("--name"); name && trimmed(*name).empty()) {
        arguments.refuse("--name", "a name");
    }
    Annotations annotations = session.annotations;
    for (const std::string& tag : arguments.texts("--untag")) {
        std::erase(annotations.labels.tags, tag);
    }
    applyLabels(arguments, annotations.labels);
    annotations.choices = choicesFor(arguments, session);
    if (const auto offset = arguments.number("--video-offset", -maxSeconds, maxSeconds)) {
        app::videoOf(session); // Refuses a session without one.
        annotations.videoOffset = fromSeconds(*offset);
    }
    return annotations;
}

Status edit(const Invocation& call) {
    const SessionId id = sessionIdOf(call.arguments);
    store::Library library = openExistingLibrary(call.arguments);
    const Session session = library.load(id);
    const Annotations after = edited(call.arguments, session);
    if (const std::optional<std::string> file = call.arguments.text("--relink")) {
        app::relinkVideo(library, session, *file);
    }
    app::saveEdit(library, session, after);

    const SessionSummary summary = library.summary(id);
    call.console.print(call.wantsJson() ? summaryJson(summary).text()
                                        : summariesText({&summary, 1}));
    return Status::Done;
}

} // namespace

Command editCommand() {
    const Parameters untag{{"--untag", Parameter::Any, "TEXT", "A tag to take off"}};
    const Parameters video{
        {"--relink", Parameter::Optional, "FILE", "Where the session's video now is"},
        {"--video-offset", Parameter::Optional, "SECONDS", "The session time of its frame 0"}};
    return {.name = "edit",
            .summary = "Change a session's labels, how it is measured, or its video's place",
            .example = "framelens edit 3 --device 'Pixel 8' --tag release --refresh auto",
            .parameters =
                Parameters{idParameter()} + labelParameters() + untag + choiceParameters() + video,
            .run = edit};
}

} // namespace framelens::cli
