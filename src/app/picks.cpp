#include "framelens/app/picks.h"

#include "framelens/app/edit.h"
#include "framelens/app/runs.h"
#include "framelens/core/scene_timing.h"
#include "src/app/saving.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

/// The batch of `own`, with itself first and then the rest of its version.
std::vector<const SessionSummary*> nearestFirst(std::span<const SessionSummary> sessions,
                                                const SessionSummary& own) {
    std::vector<const SessionSummary*> batch;
    for (const SessionId id : batchOf(sessions, own.labels)) {
        batch.push_back(&*std::ranges::find(sessions, id, &SessionSummary::id));
    }
    std::ranges::stable_sort(batch, {}, [&own](const SessionSummary* each) {
        return std::pair(each->id != own.id, each->labels.version != own.labels.version);
    });
    return batch;
}

} // namespace

Scene confirmed(Scene scene) {
    scene.status = SceneStatus::Confirmed;
    scene.confidence = 1;
    scene.reason.clear();
    return scene;
}

Scene excluded(Scene scene, std::string reason) {
    scene.status = SceneStatus::Excluded;
    scene.reason = std::move(reason);
    return scene;
}

Scene corrected(const Scene& scene, const Video& video, FrameNumber start, FrameNumber end,
                std::optional<double> captureHz) {
    Scene moved = sceneBetween(video, start, end, scene.name, captureHz);
    if (scene.firstChangeFrame >= start && scene.firstChangeFrame <= end) {
        moved.firstChangeFrame = scene.firstChangeFrame;
    }
    return scene.status == SceneStatus::Excluded ? excluded(std::move(moved), scene.reason) : moved;
}

bool supersedes(const Scene& pick, const Scene& scene) {
    return !isDecided(scene) && overlap(pick, scene);
}

bool correctsStart(const Scene& proposal, std::span<const Scene> scenes, const VideoIndex& index,
                   FrameNumber frame) {
    if (frame >= proposal.startFrame) {
        return frame <= proposal.endFrame;
    }
    // A still screen may have no frame for seconds, so the frame before is always near.
    const bool isNear =
        frame + 1 == proposal.startFrame ||
        proposal.real(proposal.startTime - index.times.at(frame)) <= std::chrono::seconds(1);
    return isNear && std::ranges::none_of(scenes, [&](const Scene& other) {
               return other.startFrame < proposal.startFrame && frame < other.endFrame;
           });
}

std::vector<SceneReference> examplesFor(std::span<const SessionSummary> sessions, SessionId id) {
    const auto own = std::ranges::find(sessions, id, &SessionSummary::id);
    if (own == sessions.end()) {
        return {};
    }
    std::set<std::string_view> wanted;
    for (const Scene& scene : own->scenes) {
        if (scene.status == SceneStatus::Proposed) {
            wanted.insert(baseNameOf(scene.name));
        }
    }
    const std::vector<const SessionSummary*> batch = nearestFirst(sessions, *own);
    for (const SessionSummary* session : batch) {
        for (const Scene& scene : session->scenes) {
            const std::string_view name = baseNameOf(scene.name);
            const auto isRun = [name](const Scene& other) {
                return baseNameOf(other.name) == name;
            };
            if (!own->labels.version.empty() && !isPlainSceneName(name) &&
                std::ranges::none_of(own->scenes, isRun)) {
                wanted.insert(name);
            }
        }
    }
    std::vector<SceneReference> examples;
    for (const SessionSummary* session : batch) {
        for (const Scene& scene : session->scenes) {
            if (scene.status == SceneStatus::Confirmed &&
                wanted.erase(baseNameOf(scene.name)) > 0) {
                examples.push_back({session->id, scene.name});
            }
        }
    }
    return examples;
}

SceneFindings proposeAgain(store::Library& library, SessionId id, const Task& task) {
    const std::vector<SceneReference> examples = examplesFor(library.list(), id);
    SceneFindings findings = findScenes(library, id, {}, task.part(0, 0.8));
    std::vector<std::vector<Scene>> alike;
    alike.reserve(examples.size());
    for (const SceneReference& example : examples) {
        alike.push_back(findScenes(library, id, {.like = example}, task.part(0.8, 1)).scenes);
    }

    const auto merge = [&](Annotations& annotations) {
        mergeProposals(annotations, findings.scenes, false);
        for (const std::vector<Scene>& scenes : alike) {
            mergeProposals(annotations, scenes, true);
        }
    };
    const Session session = library.reload({.id = id});
    Annotations expected = session.annotations;
    merge(expected);
    trySaveThumbnails(library, session, expected.scenes);
    findings.scenes = library.revise(id, merge, summariserOf(session)).scenes;
    std::erase_if(findings.scenes, isDecided);
    return findings;
}

} // namespace framelens::app
