#pragma once

#include "framelens/app/review.h"
#include "framelens/metrics/resources.h"

// The figures of a session's counters, for the window, the command line and reports alike.
namespace framelens::app {

/// With readings for less of the time than this, a counter's figures are not compared or gated.
inline constexpr double leastCoveredShare = 0.5;

struct ResourceReview {
    std::optional<metrics::ResourceSummary> summary; ///< None without a reading in the range.
    std::vector<metrics::ResourceFigure> figures;    ///< The most telling first; or none.
};

/// Empty without a capture or a video.
std::vector<metrics::Resource> resourcesOf(const Session& session);

/// The time over which a session's counters are summed up.
struct CounterScope {
    std::shared_ptr<const metrics::Timeline> timeline;
    TimeRange range;
};

/// That of the review or, where a video gives no frame rate, the whole recording. It has a
/// timeline if resourcesOf() has anything.
CounterScope counterScopeOf(const Session& session, const Review& review);

/// One for each resource. Only an excluded marker keeps excluded time.
std::vector<ResourceReview> reviewResources(std::span<const metrics::Resource> resources,
                                            const metrics::Timeline& timeline, TimeRange range,
                                            bool keepsExcluded = false);

/// The figures that can be compared, by key.
SummaryMetrics figuresByKey(std::span<const ResourceReview> reviews);

/// One end of a range.
struct RangeEnd {
    TimeRange range;
    std::optional<double> averageFps;
    std::vector<std::optional<double>> means; ///< Of each resource's levels.
};

/// How a range ends against how it begins, which shows heat building up or memory leaking.
struct Drift {
    RangeEnd first;
    RangeEnd last;
};

/// Over five minutes each or, in a range of under ten, a third each in whole seconds. Excluded
/// time at either end is passed over. None for under three seconds.
std::optional<Drift> driftOf(std::span<const metrics::Resource> resources,
                             const metrics::Timeline& timeline, TimeRange range);

} // namespace framelens::app
