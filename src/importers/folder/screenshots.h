#pragma once

#include "framelens/core/task.h"
#include "src/importers/folder/timed_files.h"

#include <filesystem>
#include <vector>

namespace framelens::importers {

/// The pictures in the folder `faults.file()`, in order of session time.
std::vector<TimedFile> findScreenshots(Faults& faults, const PartClock& clock, const Task& task);

/// Whether these pictures are named by their times, and so make a session alone.
bool isFilmstrip(const std::vector<std::filesystem::path>& pictures);

} // namespace framelens::importers
