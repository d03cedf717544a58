#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"

namespace framelens::store {
class Library;
}

// Screenshots cut into blocks as a video's frames are. A "frame" is the index of a screenshot.
namespace framelens::app {

/// Decodes each screenshot once, two in memory at a time. One that does not decode is a block of
/// its own.
Folding foldScreenshots(std::size_t count, const ScreenshotReader& screenshot,
                        const DedupSettings& settings, const Task& task = {});

/// From the library if it is there, else worked out and, if the library can be written, saved.
Folding foldStoredScreenshots(store::Library& library, const Session& session,
                              const DedupSettings& settings, const Task& task = {});

} // namespace framelens::app
