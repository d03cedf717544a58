#include "framelens/app/load_choice.h"

#include "framelens/app/edit.h"
#include "framelens/app/video.h"
#include "framelens/media/picture_codec.h"
#include "src/app/load_measuring.h"
#include "src/app/taped_search.h"

#include <algorithm>
#include <variant>

namespace framelens::app {
namespace {

[[noreturn]] void refuseWithoutPictures(const Session& session) {
    throw Error({.file = session.origin.path,
                 .cause = "There are no pictures of a load in this session.",
                 .remedy = "Give a screen recording, a folder of pictures named by their times, or "
                           "a Chrome trace that was recorded with screenshots."});
}

LoadSpan spanOf(const Scene& scene) {
    return {scene.name, scene.startFrame, scene.endFrame};
}

std::optional<Scene> savedScene(const Annotations& annotations, const LoadChoice& choice) {
    if (choice.scene) {
        return sceneNamed(annotations, *choice.scene);
    }
    const auto first = std::ranges::find_if(annotations.scenes, [](const Scene& scene) {
        return scene.status != SceneStatus::Excluded;
    });
    return first == annotations.scenes.end() ? std::nullopt : std::optional(*first);
}

/// A marked load is found and measured in one pass.
ChosenLoad markedLoad(Session& session, MarkedLoad& marked, const Task& task) {
    SceneLoad load = measureMarkedLoad(session, marked, task);
    Scene scene = sceneBetween(*session.video, marked.start(), marked.end(), plainSceneName(1),
                               session.annotations.captureHz);
    scene.status = SceneStatus::Proposed;
    scene.confidence = marked.proposal().confidence;
    return ChosenLoad{spanOf(scene), std::move(load), scene};
}

/// The marked load if there is one and it is wanted whole; else the first scene, and the session
/// then has the verified index.
std::variant<Scene, MarkedLoad> findFirst(Session& session, bool wantsWhole, FrameTape& tape,
                                          const Task& task) {
    constexpr double tracingShare = 0.9;
    requireVideoFile(*session.video);
    const std::filesystem::path file = session.video->path;
    MarkerFollower follower(session.annotations.areas);
    VideoAnalysis traced =
        traceOntoTape(file, tape, wantsWhole ? &follower : nullptr, task.part(0, tracingShare));
    if (std::optional<MarkedLoad> marked = follower.finish(traced.index)) {
        return std::move(*marked);
    }
    if (follower.opensWithMarker()) {
        traced = traceOntoTape(file, tape, nullptr, task.part(tracingShare, tracingShare));
    }
    FileFindings found =
        findScenesInTrace(file, session.annotations, std::move(traced), task.part(tracingShare, 1));
    if (found.scenes.empty()) {
        throw Error({.file = file,
                     .cause = "No scene was found. " + found.whyNone,
                     .remedy = "Name the frames of its start and its end."});
    }
    adoptIndex(session, std::move(found.index));
    return found.scenes.front();
}

void applyFrames(const LoadChoice& choice, ChosenLoad& chosen) {
    const LoadSpan span{.startFrame = choice.start.value_or(chosen.span.startFrame),
                        .endFrame = choice.end.value_or(chosen.span.endFrame)};
    if (span.startFrame != chosen.span.startFrame || span.endFrame != chosen.span.endFrame) {
        chosen = {.span = span};
    }
}

} // namespace

ChosenLoad measureChosenLoad(OpenSession& open, const LoadChoice& choice,
                             std::span<const SceneLoad> saved, const Task& task) {
    Session& session = open.session;
    ChosenLoad chosen;
    FrameTape tape;
    double searched = 0;
    if (session.video) {
        chosen.scene = savedScene(session.annotations, choice);
        if (!chosen.scene && !(choice.start && choice.end)) {
            searched = 0.7;
            auto first =
                findFirst(session, !choice.start && !choice.end, tape, task.part(0, searched));
            if (MarkedLoad* marked = std::get_if<MarkedLoad>(&first)) {
                return markedLoad(session, *marked, task.part(searched, 1));
            }
            chosen.scene = std::get<Scene>(first);
        }
        chosen.span = chosen.scene ? spanOf(*chosen.scene) : LoadSpan{};
    } else if (const std::vector<LoadSpan> spans = loadSpansOf(session); !spans.empty()) {
        if (choice.scene && choice.scene != spans.front().name) {
            sceneNamed(session.annotations, *choice.scene); // Says that there is none.
        }
        chosen.span = spans.front();
    } else {
        refuseWithoutPictures(session);
    }
    applyFrames(choice, chosen);

    const Task rest = task.part(searched, 1);
    if (const SceneLoad* load = currentLoad(saved, session.annotations, chosen.span)) {
        chosen.load = *load;
    } else if (session.video && !session.video->index.verified && !chosen.scene) {
        requireVideoFile(*session.video);
        chosen.load = measureLoadWhileVerifying(session, chosen.span, rest);
    } else if (session.video) {
        chosen.load = measureVideoLoad(session, chosen.span, tape, rest);
    } else {
        chosen.load = measureLoad(open, chosen.span, rest);
    }
    return chosen;
}

Size pictureSizeOf(const OpenSession& open) {
    if (open.session.video) {
        return open.session.video->index.size;
    }
    if (open.session.screenshotTimes.empty()) {
        refuseWithoutPictures(open.session);
    }
    return media::decodePicture(open.screenshot(0)).size;
}

} // namespace framelens::app
