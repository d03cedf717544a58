#pragma once

#include "src/vision/likeness/distance.h"

namespace framelens::vision::likeness {

/// Scenes that arrive at the picture which `toEnd` measures from. Each takes its start from the
/// detector's `general` proposals.
std::vector<Proposal> scenesEndingAt(const Recording& recording, const Curve& toEnd,
                                     double lastStep, const std::vector<Proposal>& general);

} // namespace framelens::vision::likeness
