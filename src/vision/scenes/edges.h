#pragma once

#include "src/vision/scenes/draft.h"

namespace framelens::vision::scenes {

/// The frames of a draft, widened over the faint frames with which fades and slides begin and
/// end, but not beyond `earliest` and `latest`.
Proposal placeEdges(const Evidence& evidence, const Draft& draft, FrameNumber earliest,
                    FrameNumber latest);

} // namespace framelens::vision::scenes
