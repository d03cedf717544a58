#pragma once

#include "framelens/app/scenes.h"

#include <span>
#include <string>

// What a person's decisions do to scenes, and how they steer the next search.
namespace framelens::app {

Scene confirmed(Scene scene);
Scene excluded(Scene scene, std::string reason);

/// `scene` between other frames. It is confirmed unless it was excluded, and keeps its first
/// change if that still lies inside. Throws Error like sceneBetween().
Scene corrected(const Scene& scene, const Video& video, FrameNumber start, FrameNumber end,
                std::optional<double> captureHz);

/// Whether `pick` takes the place of `scene`: a proposal that shares more than an end with it.
bool supersedes(const Scene& pick, const Scene& scene);

/// Whether a start marked on `frame` is a correction of `proposal`, rather than the start of
/// another scene: it is inside it, or at most a second earlier and in no other scene.
bool correctsStart(const Scene& proposal, std::span<const Scene> scenes, const VideoIndex& index,
                   FrameNumber frame);

/// For each base name among a session's proposals, and each named scene that a run of some version
/// lacks, a confirmed scene of that name in its batch: its own if it has one, else one of its
/// version.
std::vector<SceneReference> examplesFor(std::span<const SessionSummary> sessions, SessionId id);

/// Replaces a session's proposals. Those that have an example are found by it, and so keep their
/// names. Returns the proposals as they were saved. Throws Error.
SceneFindings proposeAgain(store::Library& library, SessionId id, const Task& task = {});

} // namespace framelens::app
