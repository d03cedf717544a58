#pragma once

#include "framelens/app/load.h"
#include "src/app/marked_load.h"

// The ways to measure a load that also verify the video's index, which the session then has.
namespace framelens::app {

/// Decodes the whole video once.
SceneLoad measureLoadWhileVerifying(Session& session, const LoadSpan& span, const Task& task);

/// Decodes nothing more, unless the load is too long to keep.
SceneLoad measureMarkedLoad(Session& session, MarkedLoad& marked, const Task& task);

void adoptIndex(Session& session, VideoIndex index);

} // namespace framelens::app
