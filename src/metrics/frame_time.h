#pragma once

#include "framelens/metrics/catalogue.h"
#include "framelens/metrics/timeline.h"
#include "src/metrics/ranges.h"

namespace framelens::metrics {

inline constexpr std::string_view noDrawingFrame = "No drawing frame ends in this range.";

/// Sets the percentiles of frame and draw time and the lows, over the drawing ones of `frames`.
void measureFrameTimes(const Timeline& timeline, Indices frames, MetricValues& values);

} // namespace framelens::metrics
