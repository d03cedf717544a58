#include "framelens/app/load_choice.h"

#include "framelens/app/edit.h"
#include "framelens/app/video.h"
#include "framelens/media/picture_codec.h"
#include "src/app/load_measuring.h"
#include "src/app/taped_search.h"

#include <algorithm>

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

Scene findFirstScene(Session& session, FrameTape& tape, const Task& task) {
    requireVideoFile(*session.video);
    FileFindings found =
        findScenesWhileTaping(session.video->path, session.annotations, tape, task);
    if (found.scenes.empty()) {
        throw Error({.file = session.video->path,
                     .cause = "No scene was found. " + found.whyNone,
                     .remedy = "Name the frames of its start and its end."});
    }
    adoptIndex(session, std::move(found.index));
    return found.scenes.front();
}

/// A marked load is found and measured in one pass.
std::optional<ChosenLoad> markedLoad(Session& session, const Task& task) {
    requireVideoFile(*session.video);
    std::optional<MarkedLoad> marked =
        findMarkedLoad(session.video->path, session.annotations.areas, task);
    if (!marked) {
        return std::nullopt;
    }
    SceneLoad load = measureMarkedLoad(session, *marked, task.part(1, 1));
    Scene scene = sceneBetween(*session.video, marked->start(), marked->end(), plainSceneName(1),
                               session.annotations.captureHz);
    scene.status = SceneStatus::Proposed;
    scene.confidence = marked->proposal().confidence;
    return ChosenLoad{spanOf(scene), std::move(load), scene};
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
        if (!chosen.scene && !choice.start && !choice.end) {
            if (std::optional<ChosenLoad> marked = markedLoad(session, task)) {
                return std::move(*marked);
            }
        }
        if (!chosen.scene && !(choice.start && choice.end)) {
            searched = 0.7;
            chosen.scene = findFirstScene(session, tape, task.part(0, searched));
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
