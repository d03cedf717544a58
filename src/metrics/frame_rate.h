#pragma once

#include "framelens/metrics/measurement.h"

namespace framelens::metrics {

/// The FPS samples of a range that lies within the stream and is not empty.
std::vector<Second> secondsOf(const Timeline& timeline, TimeRange range);

/// The mean of a sampled stream's readings in `range`, without lost and excluded ones.
std::optional<double> meanReading(const Timeline& timeline, TimeRange range);

/// Sets the median, stability, variability and stable band from `measurement.seconds`.
void summariseSeconds(Measurement& measurement);

/// See Measurement::fpsShares.
std::vector<double> fpsSharesOf(const std::vector<Second>& seconds, const Refresh& refresh);

} // namespace framelens::metrics
