#pragma once

#include "framelens/app/review.h"
#include "framelens/metrics/percentiles.h"

#include <map>
#include <span>

namespace framelens::app {

/// How the frame rates and frame times of a session or a marker are spread.
struct Distribution {
    TimeRange range;
    std::vector<double> fpsShares; ///< As in a Measurement; empty if no second was measured.
    std::vector<metrics::PercentilePoint> percentiles;
};

/// The whole session's under the empty name, and under each of `markerNames` that of the
/// alignmentMarker(), if there is one. `measured` is the session's review, and has a timeline.
std::map<std::string, Distribution> distributions(const Session& session, const Review& measured,
                                                  std::span<const std::string> markerNames,
                                                  const Task& task = {});

} // namespace framelens::app
