#pragma once

#include "framelens/core/task.h"
#include "src/importers/folder/part_clock.h"

namespace framelens::importers {

/// The number of nodes in each uiautomator dump in the folder `faults.file()`, in session time.
/// Nothing else of a dump is kept, since it holds whatever text was on screen.
Series readLayoutDumps(Faults& faults, const PartClock& clock, const Task& task);

} // namespace framelens::importers
