#pragma once

#include "framelens/app/load.h"
#include "src/app/frame_tape.h"
#include "src/app/marked_load.h"

// The ways to measure the load of a video.
namespace framelens::app {

/// Decodes only the frames that are not on `tape`.
SceneLoad measureVideoLoad(const Session& session, const LoadSpan& span, FrameTape& tape,
                           const Task& task);

/// Decodes the whole video once, and gives the session the verified index.
SceneLoad measureLoadWhileVerifying(Session& session, const LoadSpan& span, const Task& task);

/// Decodes nothing more, unless the load is too long to keep. Gives the session its index.
SceneLoad measureMarkedLoad(Session& session, MarkedLoad& marked, const Task& task);

void adoptIndex(Session& session, VideoIndex index);

} // namespace framelens::app
