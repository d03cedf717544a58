#pragma once

#include "src/vision/scenes/draft.h"

namespace framelens::vision::scenes {

/// Pairs touches with their reactions, and gathers the changes that follow. The drafts are in
/// order, and each starts after the last one's last change.
std::vector<Draft> groupIntoScenes(const Evidence& evidence);

} // namespace framelens::vision::scenes
