#pragma once

#include "framelens/app/sides.h"
#include "src/app/compare/likeness.h"

// How frame rates from video take part in comparisons.
namespace framelens::app {

/// Whether the sides are recordings compared for their scenes: one is timed, no frame log is among
/// them, and nobody has chosen a profile or a target for their frames.
bool comparesScenesAlone(std::span<const Side> sides);

/// Leaves its recordings their scenes and nothing else to compare.
void dropFiguresFromVideo(Side& side);
/// Takes from recordings of games the scenes that were merely guessed at.
void dropGuessedScenes(Side& side);

/// As dropFiguresFromVideo(), for a side that is shared, or null.
std::shared_ptr<const Side> withoutFiguresFromVideo(const std::shared_ptr<const Side>& side);

/// The warnings below, of a side that is judged by itself.
std::vector<std::string> fromVideoWarnings(const Side& side);

/// Empty unless some of the frames are from video. Says so, and if others are logged, that too.
std::string fromVideoWarning(const Part& baseline, const Part& candidate);

/// Empty unless at least `leastShare` of some recording's changes could be noise.
std::string unclearVideoWarning(const Part& side, double leastShare);

} // namespace framelens::app
