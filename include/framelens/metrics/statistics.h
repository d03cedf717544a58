#pragma once

#include <optional>
#include <span>

// Rank statistics of two groups of runs. They assume nothing about the shape of the noise.
namespace framelens::metrics {

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// How a candidate's values differ from a baseline's, in their own unit.
struct Difference {
    double baseline = 0; ///< The median, like `candidate`.
    double candidate = 0;
    double shift = 0;                 ///< Hodges-Lehmann: the median of all pairwise differences.
    std::optional<Interval> interval; ///< 95%, of the shift; none if the runs are too few.
    double p = 1;                     ///< Mann-Whitney, two-sided.

    bool operator==(const Difference&) const = default;
};

/// The middle value, or the mean of the middle two. `values` must not be empty.
double median(std::span<const double> values);

/// Neither group may be empty.
Difference differenceOf(std::span<const double> baseline, std::span<const double> candidate);

/// Roughly how many runs each side needs before the interval no longer holds `limit`, if new runs
/// are like these. None if no sensible number would do. To stand out among several `comparisons`
/// takes more.
std::optional<int> runsToDecide(std::span<const double> baseline, std::span<const double> candidate,
                                double limit = 0, int comparisons = 1);

} // namespace framelens::metrics
