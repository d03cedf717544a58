#pragma once

#include "framelens/metrics/catalogue.h"
#include "framelens/metrics/timeline.h"

#include <optional>
#include <vector>

namespace framelens::metrics {

/// The stability chart counts faster samples at this rate.
inline constexpr int maxChartedFps = 10'000;

/// One whole second of a range, or the whole of a range that is shorter.
struct Second {
    TimeRange range;
    std::optional<double> fps; ///< None if it touches lost or excluded time, or has no reading.
    std::optional<int> janks;  ///< None without `fps`, and for a sampled stream.
    bool touchesIdle = false;
};

struct Measurement {
    TimeRange range; ///< What was asked for, clipped to the stream.
    MetricValues values;
    std::vector<Second> seconds;
    /// The stability chart: the share of samples, from 0 to 1, at each whole FPS from 0 to at
    /// least the refresh rate.
    std::vector<double> fpsShares;
    /// The frame rates that count as stable: within 20% of the median.
    struct Band {
        double low = 0;
        double high = 0;
    };
    std::optional<Band> stableBand;
    std::optional<double> janksPerMinute;
    double capturedShare = 1; ///< Of the range, from 0 to 1: what is not lost.
};

/// Measures the frames that end in `range`.
Measurement measure(const Timeline& timeline, TimeRange range);

} // namespace framelens::metrics
