#pragma once

#include "framelens/metrics/quantity.h"

// Quantities that another tool measured. Like a scene's, they belong to named runs that repeat.
namespace framelens::metrics {

/// Those that have keys of their own, the most telling first. They are among quantities().
std::vector<Quantity> launchQuantities();

/// What the key alone tells of any other; nothing if the key lacks their prefix.
std::optional<Quantity> otherReportedQuantity(std::string_view key);

bool isReported(const Quantity& quantity);

} // namespace framelens::metrics
