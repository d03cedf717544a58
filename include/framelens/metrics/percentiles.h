#pragma once

#include "framelens/metrics/timeline.h"

#include <vector>

namespace framelens::metrics {

struct PercentilePoint {
    double percent = 0;
    Nanos frameTime{};
};

/// Frame times from P50 to P99.9, in steps that get finer towards the tail and include P90, P95
/// and P99. They follow measure(): nearest rank, of the drawing frames that end in `range`.
/// Empty without such a frame.
std::vector<PercentilePoint> percentileCurve(const Timeline& timeline, TimeRange range);

/// A percentile's place on an axis that stretches the tail: 1 for P90, 2 for P99, 3 for P99.9.
double tailPosition(double percent);

} // namespace framelens::metrics
