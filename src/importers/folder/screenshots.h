#pragma once

#include "framelens/core/task.h"
#include "src/importers/folder/part_clock.h"

#include <filesystem>
#include <vector>

namespace framelens::importers {

struct Screenshot {
    Nanos time{};
    std::filesystem::path file;
};

/// The pictures in the folder `faults.file()`, in order of session time.
std::vector<Screenshot> findScreenshots(Faults& faults, const PartClock& clock, const Task& task);

} // namespace framelens::importers
