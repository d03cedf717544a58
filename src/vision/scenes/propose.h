#pragma once

#include "framelens/vision/scene_search.h"

namespace framelens::vision::scenes {

/// As proposeScenes(), for a caller who will replace each end, and so has no doubt about it.
Findings proposeStarts(const Recording& recording, const Task& task);

} // namespace framelens::vision::scenes
