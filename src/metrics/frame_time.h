#pragma once

#include "framelens/metrics/catalogue.h"
#include "framelens/metrics/timeline.h"
#include "src/metrics/ranges.h"

namespace framelens::metrics {

/// Sets the percentiles of frame and draw time and the lows, over the drawing ones of `frames`.
void measureFrameTimes(const Timeline& timeline, Indices frames, MetricValues& values);

} // namespace framelens::metrics
