#pragma once

#include "framelens/app/load.h"

namespace framelens::app {

/// As ensureLoads(), for one span of a stored session under the annotations that it holds here.
/// A load that could not be saved has a warning. Throws Error if it cannot be measured.
SceneLoad ensureLoad(store::Library& library, const Session& session, const LoadSpan& span,
                     const Task& task = {});

} // namespace framelens::app
