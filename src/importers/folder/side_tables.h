#pragma once

#include "framelens/core/annotations.h"
#include "framelens/core/task.h"
#include "src/importers/folder/part_clock.h"

#include <vector>

// The tables beside a capture. Each reads `faults.file()`, and gives session times.
namespace framelens::importers {

std::vector<Marker> readMarkers(Faults& faults, const PartClock& clock);

std::vector<Counter> readCounters(Faults& faults, const PartClock& clock, const Task& task);

} // namespace framelens::importers
