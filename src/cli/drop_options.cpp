#include "src/cli/drop_options.h"

#include "framelens/app/drops.h"
#include "framelens/core/error.h"
#include "src/cli/options.h"

namespace framelens::cli {

Parameters targetParameters() {
    return {{"--target-fps", Parameter::Optional, "FPS",
             "Find drops against this rate, not the usual one"}};
}

void applyTarget(const Arguments& arguments, const Session& session, Choices& choices) {
    requireFrameLog(arguments, targetParameters(), session);
    if (arguments.text("--target-fps") == "auto") {
        choices.targetFps.reset();
    } else if (arguments.has("--target-fps")) {
        choices.targetFps = arguments.number("--target-fps", app::minTargetFps, app::maxTargetFps);
    }
}

Parameters dropReviewParameters() {
    return {{"--drop", Parameter::Optional, "RANK", "The drop to review, as 'show' ranks it"},
            {"--verdict", Parameter::Optional, "WORD", "bug, expected, unsure or none"},
            {"--drop-note", Parameter::Optional, "TEXT", "The note on that drop; '' deletes it"}};
}

void applyDropReview(const Arguments& arguments, Session session, Annotations& annotations) {
    requireFrameLog(arguments, dropReviewParameters(), session);
    const std::optional<DropVerdict> verdict =
        arguments.choice("--verdict", dropVerdictNamed, "bug, expected, unsure or none");
    const std::optional<std::string> note = arguments.text("--drop-note");
    if (arguments.has("--drop") != (verdict || note)) {
        throw Error({.cause = "--drop goes with --verdict, --drop-note or both.",
                     .remedy = "Say which drop, and what you make of it."});
    }
    if (!arguments.has("--drop")) {
        return;
    }
    session.annotations = annotations;
    const metrics::Episodes episodes = app::episodesOf(session, app::review(session));
    if (episodes.ranked.empty()) {
        throw Error({.cause = "This session has no drops.", .remedy = "Leave out --drop."});
    }
    const auto index = static_cast<std::size_t>(
        arguments.integer("--drop", 1, std::ssize(episodes.ranked)).value() - 1);
    const app::Drop drop = app::dropAt(episodes, index, annotations);
    app::reviewDrop(annotations, episodes, index, verdict.value_or(drop.verdict),
                    note.value_or(drop.note));
}

} // namespace framelens::cli
