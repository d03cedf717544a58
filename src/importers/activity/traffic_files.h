#pragma once

#include "framelens/core/activity.h"
#include "framelens/core/task.h"
#include "src/importers/folder/part_clock.h"

#include <filesystem>

namespace framelens::importers {

/// Gives `activity` the downloads of the HAR files among `files` or, if there is none, of the
/// packet captures, in session time. Returns warnings that name their files. Throws Error.
std::vector<std::string> readTrafficAmong(const std::vector<std::filesystem::path>& files,
                                          const PartClock& clock, Activity& activity,
                                          const Task& task);

} // namespace framelens::importers
