#pragma once

#include "framelens/app/compare.h"
#include "src/app/compare/likeness.h"

// The figures of counters, which differ from capture to capture.
namespace framelens::app {

/// Those that any run of either side has, the most telling first.
std::vector<metrics::Quantity> counterQuantities(const Side& baseline, const Side& candidate);

/// A sentence on the sensor by which the sides started furthest apart; empty if none matters.
std::string startingHeatWarning(const Part& baseline, const Part& candidate);

} // namespace framelens::app
