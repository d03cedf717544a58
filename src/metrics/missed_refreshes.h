#pragma once

#include "framelens/metrics/timeline.h"
#include "src/metrics/ranges.h"

#include <cstdint>

namespace framelens::metrics {

/// How many periods the drawing ones of `frames` stayed beyond the median frame. Each refresh rate
/// has its own median, or a display that slows down to save power would hide every miss.
std::int64_t missedRefreshes(const Timeline& timeline, Indices frames);

} // namespace framelens::metrics
