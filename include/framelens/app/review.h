#pragma once

#include "framelens/core/figures.h"
#include "framelens/core/task.h"
#include "framelens/metrics/measurement.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A session's figures. The window and the command line both show these, so they cannot disagree.
namespace framelens::app {

struct MarkerReview {
    Marker marker;
    metrics::Measurement measurement; ///< An excluded marker is measured as if nothing were.
};

struct Review {
    std::shared_ptr<const metrics::Timeline> timeline; ///< Null for a video alone.
    metrics::Measurement whole;
    std::vector<MarkerReview> markers;
    std::vector<std::string> warnings; ///< The import's, the video's and the timeline's.
};

inline constexpr double minRefreshHz = 1;
inline constexpr double maxRefreshHz = 1000;

/// Throws Error unless a display can have this rate.
void requireRefreshRate(double hz);

/// Measures a session under its choices and markers. A chosen stream that the capture does not
/// have gives way to the default one, with a warning.
Review review(const Session& session, const Task& task = {});

/// Makes `whole` the figures of a range, and the warnings those that go with it. The review must
/// have a timeline.
void narrowReview(Review& review, TimeRange range);

/// The whole name of the stream that `text` equals or, ignoring case, is part of. Of several,
/// the one with most frames. Throws Error, listing the streams, if there is none.
std::string findStream(const Capture& capture, std::string_view text);

/// What the library keeps of a review.
Figures figuresOf(const Session& session, const Task& task = {});

std::optional<double> summaryValue(const SummaryMetrics& summary, metrics::Metric metric);

} // namespace framelens::app
