#pragma once

#include "src/vision/scenes/draft.h"

namespace framelens::vision::scenes {

/// Sets the confidence of a proposal from every doubt about it, and its reason from the gravest.
void judge(const Evidence& evidence, const Draft& draft, Proposal& proposal);

/// Whether the draft ends in a movement that outlasts the recording, so that it has no end.
bool neverSettles(const Evidence& evidence, const Draft& draft);

} // namespace framelens::vision::scenes
