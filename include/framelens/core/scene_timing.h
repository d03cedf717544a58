#pragma once

#include "framelens/core/annotations.h"

#include <optional>

// What follows from a video's frame times for the scenes in it.
namespace framelens {

/// A capture rate above this is taken for a mistake.
inline constexpr double fastestCaptureHz = 100'000;

/// Frames a second as the file plays, from its typical frame gap, so that pauses, dropped frames
/// and rounded timestamps do not bend it. None if no time passes in the video.
std::optional<double> storedRate(const VideoIndex& index);

/// Sets a scene's times and resolution from its frames, which must be in the index.
void takeTimes(Scene& scene, const VideoIndex& index);

/// Whether two scenes cover the same stretch. One may start on the frame where the other ends.
bool overlap(const Scene& a, const Scene& b);

/// Whether a person has confirmed or excluded it.
inline bool isDecided(const Scene& scene) {
    return scene.status != SceneStatus::Proposed;
}

} // namespace framelens
