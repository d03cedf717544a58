#pragma once

#include "framelens/core/task.h"
#include "framelens/store/library.h"

#include <filesystem>

namespace framelens::app {

/// After one video turned up at `to` instead of `from`, relinks every other missing video that
/// moved with it: the same recording, in the same place relative to it. Returns how many.
int relinkMovedAlong(store::Library& library, const std::filesystem::path& from,
                     const std::filesystem::path& to, const Task& task = {});

} // namespace framelens::app
