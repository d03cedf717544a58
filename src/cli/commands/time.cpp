#include "framelens/app/edit.h"
#include "framelens/app/frames.h"
#include "framelens/app/picks.h"
#include "framelens/app/scenes.h"
#include "framelens/core/error.h"
#include "framelens/core/text.h"
#include "src/cli/library_access.h"
#include "src/cli/options.h"
#include "src/cli/output/console.h"
#include "src/cli/output/printable.h"
#include "src/cli/output/scene_output.h"
#include "src/cli/scene_options.h"

#include <fmt/core.h>

namespace framelens::cli {
namespace {

Scene timeFile(const Invocation& call, FrameNumber start, FrameNumber end) {
    const std::string file = *call.arguments.text("VIDEO");
    if (call.arguments.has("--scene")) {
        throw Error({.file = file,
                     .cause = "A scene can be saved only in a session.",
                     .remedy = "Import the video, and give its id instead of the file."});
    }
    const Video video = app::openVerifiedVideo(file, call.task);
    call.console.warn(video.index.warnings);
    return app::sceneBetween(video, start, end, {}, captureRateOf(call.arguments));
}

Scene timeSession(const Invocation& call, FrameNumber start, FrameNumber end) {
    const std::optional<std::string> name = call.arguments.text("--scene");
    if (name && trimmed(*name).empty()) {
        call.arguments.refuse("--scene", "a name");
    }
    store::Library library = openExistingLibrary(call.arguments);
    const SessionId id = sessionIdOf(call.arguments, "VIDEO");
    if (const auto video = library.reload({.id = id}).video; video && !video->index.verified) {
        requireVideoInPlace(library, call.arguments); // Verified times need no file.
    }
    const Session session = app::loadWithVerifiedVideo(library, id, call.task);
    call.console.warn(session.video->index.warnings);
    Annotations after = session.annotations;
    if (const std::optional<double> captureHz = captureRateOf(call.arguments)) {
        app::setCaptureRate(after, session.video->index, captureHz);
    }
    Scene scene = app::sceneBetween(*session.video, start, end, name.value_or(""), after.captureHz);
    if (name) {
        const auto old = std::ranges::find(after.scenes, *name, &Scene::name);
        if (old != after.scenes.end()) {
            scene = app::corrected(*old, *session.video, start, end, after.captureHz);
        }
        if (scene.status == SceneStatus::Excluded) {
            call.console.note("The scene stays excluded; edit --accept counts it again.");
        }
        std::erase_if(after.scenes,
                      [&](const Scene& other) { return app::supersedes(scene, other); });
        app::putScene(after, scene);
        app::saveEdit(library, session, after);
        saveLoads(call.console, library, id, call.task);
    }
    return scene;
}

std::string sceneText(const Scene& scene) {
    return fmt::format("{} from frame {} ({}) to frame {} ({}){}.\nFrame resolution: {}.\n{}",
                       millisText(scene.responseTime()), scene.startFrame,
                       clockText(scene.startTime, 3), scene.endFrame, clockText(scene.endTime, 3),
                       scene.name.empty() ? "" : ", saved as \"" + printable(scene.name) + "\"",
                       millisText(scene.real(scene.resolution)), slowMotionText(scene));
}

Status timeScene(const Invocation& call) {
    const FrameNumber start = frameNumberOf(call.arguments, "--start");
    const FrameNumber end = frameNumberOf(call.arguments, "--end");
    const Scene scene = namesSession(*call.arguments.text("VIDEO")) ? timeSession(call, start, end)
                                                                    : timeFile(call, start, end);
    call.console.print(call.wantsJson() ? sceneJson(scene).text() : sceneText(scene));
    return Status::Done;
}

} // namespace

Command timeCommand() {
    return {.name = "time",
            .summary = "Give the response time between two frames of a video",
            .example = "framelens time 3 --start 13 --end 38 --scene search",
            .parameters = {videoOrIdParameter(),
                           {"--start", Parameter::Required, "N", "The frame of the touch, from 0"},
                           {"--end", Parameter::Required, "N", "The frame that shows the result"},
                           {"--scene", Parameter::Optional, "NAME",
                            "Save it in the session, replacing a scene of this name"},
                           captureRateParameter()},
            .run = timeScene};
}

} // namespace framelens::cli
