#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"
#include "framelens/store/library.h"

#include <filesystem>

// For work that names frames by number: only a full decode is sure to number them rightly.
namespace framelens::app {

/// As openVideo(), but decodes every frame to confirm the index.
Video openVerifiedVideo(const std::filesystem::path& file, const Task& task = {});

/// Loads a session, first analysing its video if that has never been done.
/// Throws Error if it has none.
Session loadWithVerifiedVideo(store::Library& library, SessionId id, const Task& task = {});

/// Throws Error, giving the frames that there are, unless the video has this one.
void requireFrame(const Video& video, FrameNumber frame);

} // namespace framelens::app
