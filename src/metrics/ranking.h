#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace framelens::metrics {

/// Values in order of size. Those within a millionth of each other are tied: times are whole
/// nanoseconds, so 16.666666 and 16.666667 ms are one frame time and not a regression.
struct Ranking {
    explicit Ranking(std::span<const double> values);

    std::vector<double> levels;    ///< Each value, or the lowest that it is tied with.
    std::vector<double> ranks;     ///< Of each value, from 1; tied ones share their mean rank.
    std::vector<std::size_t> ties; ///< How many values there are at each level, lowest first.
};

/// The standard deviation of the sum of `count` of the values, drawn at random.
double deviationOfSum(std::span<const double> values, std::size_t count);

} // namespace framelens::metrics
