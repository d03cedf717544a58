#pragma once

#include "framelens/core/capture.h"

#include <vector>

namespace framelens::importers {

/// Gives Afterburner's columns the names that counters have in every format, where there is one.
/// Of several GPUs the busiest gets them; returns its number, counting from 0.
std::size_t nameAfterburnerSensors(std::vector<Counter>& sensors);

} // namespace framelens::importers
