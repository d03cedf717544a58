#pragma once

#include "framelens/app/sides.h"

namespace framelens::app {

/// The runs in a file or folder, measured one at a time, and named after it. Throws Error.
Side fileSide(const std::filesystem::path& path, const LibraryOpener& library,
              const SideOptions& options, const Task& task);

/// How many of the side's run folders held neither a capture nor a video.
int emptyRunsOf(const Side& side);

} // namespace framelens::app
