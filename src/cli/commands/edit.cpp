#include "framelens/app/edit.h"

#include "framelens/app/scenes.h"
#include "framelens/app/video.h"
#include "framelens/core/text.h"
#include "src/cli/drop_options.h"
#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/session_json.h"
#include "src/cli/output/session_text.h"
#include "src/cli/scene_options.h"
#include "src/cli/selection.h"

namespace framelens::cli {
namespace {

void applySceneSettings(const Arguments& arguments, const Session& session,
                        Annotations& annotations) {
    if (arguments.has("--capture-fps")) {
        const bool followsFile = arguments.text("--capture-fps") == "auto";
        app::setCaptureRate(annotations, app::videoOf(session).index,
                            followsFile ? std::nullopt : captureRateOf(arguments));
    }
    if (arguments.has("--clear-areas")) {
        annotations.areas.clear();
    }
    if (const PixelAreas given(arguments); !given.empty()) {
        const std::vector<Area> areas = given.within(app::videoOf(session).index.size);
        annotations.areas.insert(annotations.areas.end(), areas.begin(), areas.end());
    }
}

void applyDecisions(const Arguments& arguments, Annotations& annotations) {
    const std::string reason(trimmed(arguments.text("--reason").value_or("")));
    if (arguments.has("--exclude") == reason.empty()) {
        throw Error({.cause = "--exclude and --reason go together.",
                     .remedy = "Say which scene to leave out, and why."});
    }
    const auto decide = [&](std::string_view option, SceneStatus status, const std::string& why) {
        for (const std::string& name : arguments.texts(option)) {
            Scene scene = app::sceneNamed(annotations, name);
            scene.status = status;
            scene.reason = why;
            app::putScene(annotations, std::move(scene));
        }
    };
    decide("--accept", SceneStatus::Confirmed, "");
    decide("--exclude", SceneStatus::Excluded, reason);
    for (const std::string& name : arguments.texts("--delete-scene")) {
        std::erase(annotations.scenes, Scene(app::sceneNamed(annotations, name)));
    }
}

Annotations edited(const Arguments& arguments, const Session& session) {
    if (const auto name = arguments.text("--name"); name && trimmed(*name).empty()) {
        arguments.refuse("--name", "a name");
    }
    Annotations annotations = session.annotations;
    for (const std::string& tag : arguments.texts("--untag")) {
        std::erase(annotations.labels.tags, tag);
    }
    applyLabels(arguments, annotations.labels);
    annotations.note = arguments.text("--note").value_or(annotations.note);
    annotations.choices = choicesFor(arguments, session);
    applyTarget(arguments, session, annotations.choices);
    applyDropReview(arguments, session, annotations);
    if (const auto offset = arguments.number("--video-offset", -maxSeconds, maxSeconds)) {
        app::videoOf(session); // Refuses a session without one.
        annotations.videoOffset = fromSeconds(*offset);
        annotations.videoAlignment = VideoAlignment::Stated;
    }
    applySceneSettings(arguments, session, annotations);
    applyDecisions(arguments, annotations);
    return annotations;
}

/// Tries the edit on each session before any is changed.
void requireFitsAll(const Invocation& call, const store::Library& library,
                    const std::vector<SessionId>& ids) {
    if (call.arguments.has("--relink")) {
        throw Error({.cause = "--relink takes one session at a time.",
                     .remedy = "To relink many, import their videos' folder again."});
    }
    for (const SessionId id : ids) {
        call.task.checkpoint();
        try {
            edited(call.arguments, library.load(id));
        } catch (const Error& failure) {
            Problem problem = failure.problem();
            problem.cause =
                "No session was changed, because of session " + idText(id) + ". " + problem.cause;
            throw Error(std::move(problem));
        }
    }
}

Status edit(const Invocation& call) {
    store::Library library = openExistingLibrary(call.arguments);
    const std::vector<SessionId> ids = selectedSessions(call.arguments, library);
    if (ids.size() > 1) {
        requireFitsAll(call, library, ids);
    }
    std::vector<SessionSummary> summaries;
    for (const SessionId id : ids) {
        call.task.report(static_cast<double>(summaries.size()) / static_cast<double>(ids.size()));
        const Session session = library.load(id);
        const Annotations after = edited(call.arguments, session);
        if (const std::optional<std::string> file = call.arguments.text("--relink")) {
            app::relinkVideo(library, session, *file);
        }
        app::saveEdit(library, session, after);
        summaries.push_back(library.summary(id));
    }

    // The shape follows what was typed, not how many sessions a query happens to match.
    const std::vector<std::string> words = call.arguments.texts("ID");
    if (!call.wantsJson()) {
        call.console.print(summariesText(summaries));
    } else if (words.size() == 1 && wholeNumber(words.front())) {
        call.console.print(summaryJson(summaries.front()).text());
    } else {
        call.console.print(
            Json::object({{"sessions", Json::array(summaries, summaryJson)}}).text());
    }
    return Status::Done;
}

} // namespace

Command editCommand() {
    const Parameters texts{
        {"--untag", Parameter::Any, "TEXT", "A tag to take off"},
        {"--note", Parameter::Optional, "TEXT", "The note on the whole session; '' deletes it"}};
    const Parameters video{
        {"--relink", Parameter::Optional, "FILE", "Where the session's video now is"},
        {"--video-offset", Parameter::Optional, "SECONDS", "The session time of its frame 0"}};
    const Parameters scenes{
        captureRateParameter(),
        {"--clear-areas", Parameter::Flag, "", "Forget the areas that it has so far"},
        {"--accept", Parameter::Any, "SCENE", "Confirm a scene"},
        {"--exclude", Parameter::Any, "SCENE", "Keep a scene, but out of every statistic"},
        {"--reason", Parameter::Optional, "TEXT", "Why it is excluded"},
        {"--delete-scene", Parameter::Any, "SCENE", "Delete a scene"}};
    return {.name = "edit",
            .summary = "Change sessions' labels, notes, measuring, drops, videos or scenes",
            .example = "framelens edit 3 --device 'Pixel 8' --tag release --refresh auto",
            .parameters = Parameters{selectionParameter()} + labelParameters() + texts +
                          choiceParameters() + targetParameters() + dropReviewParameters() + video +
                          areaParameters() + scenes,
            .run = edit};
}

} // namespace framelens::cli
