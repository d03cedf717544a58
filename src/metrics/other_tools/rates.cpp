#include "src/metrics/other_tools/formulas.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelens::metrics::other_tools {
namespace {

constexpr std::string_view zeroFrameTime = "A frame time of zero has no rate.";

Outcome rateOf(std::size_t count, Nanos time) {
    return time > Nanos::zero() ? Outcome(static_cast<double>(count) / toSeconds(time))
                                : Outcome(zeroFrameTime);
}

Outcome meanRateOfFirst(const Frames& frames, std::size_t count) {
    const auto first = frames.slowestFirst.begin();
    return rateOf(count, std::reduce(first, first + static_cast<std::ptrdiff_t>(count)));
}

std::size_t divideUp(std::size_t dividend, std::size_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

/// Where a quantile falls among sorted values: `fraction` of the way from `index` to the next.
struct Position {
    std::size_t index = 0;
    double fraction = 0;
};

/// Hyndman and Fan's type 8, at rank (n + 1/3) p + 1/3, for p = 1 / oneIn. The type is symmetric,
/// so from the slow end this is also the place of the quantile 1 - p of frame times.
Position typeEightPosition(std::size_t count, std::size_t oneIn) {
    const std::size_t numerator = 3 * count + 1 + oneIn;
    const std::size_t denominator = 3 * oneIn;
    const std::size_t rank = numerator / denominator;
    if (rank == 0) {
        return {};
    }
    return {rank - 1,
            static_cast<double>(numerator % denominator) / static_cast<double>(denominator)};
}

} // namespace

Outcome framesOverTime(const Frames& frames) {
    return rateOf(frames.slowestFirst.size(), frames.total);
}

Outcome meanOfRates(const Frames& frames) {
    if (frames.slowestFirst.back() == Nanos::zero()) {
        return zeroFrameTime;
    }
    double sum = 0;
    for (const Nanos time : frames.slowestFirst) {
        sum += 1 / toSeconds(time);
    }
    return sum / static_cast<double>(frames.slowestFirst.size());
}

Outcome meanOfSlowest(const Frames& frames, std::size_t oneIn) {
    return meanRateOfFirst(frames, divideUp(frames.slowestFirst.size(), oneIn));
}

Outcome rankRoundedUp(const Frames& frames, std::size_t oneIn) {
    return rateOf(1, frames.slowestFirst[divideUp(frames.slowestFirst.size(), oneIn) - 1]);
}

Outcome rankRoundedDown(const Frames& frames, std::size_t oneIn) {
    const std::size_t rank = std::max<std::size_t>(frames.slowestFirst.size() / oneIn, 1);
    return rateOf(1, frames.slowestFirst[rank - 1]);
}

Outcome nearestRankRate(const Frames& frames, std::size_t oneIn) {
    return rateOf(1, frames.slowestFirst[frames.slowestFirst.size() / oneIn]);
}

Outcome quantileOfRates(const Frames& frames, std::size_t oneIn) {
    const auto [index, fraction] = typeEightPosition(frames.slowestFirst.size(), oneIn);
    const Nanos slower = frames.slowestFirst[index];
    const Nanos faster = fraction > 0 ? frames.slowestFirst[index + 1] : slower;
    if (faster == Nanos::zero()) {
        return zeroFrameTime;
    }
    return std::lerp(1 / toSeconds(slower), 1 / toSeconds(faster), fraction);
}

Outcome meanFromQuantile(const Frames& frames, std::size_t oneIn) {
    // No frame lies between two neighbours, so the slower one selects the same frames as the
    // quantile between them does.
    const std::vector<Nanos>& times = frames.slowestFirst;
    const Nanos least = times[typeEightPosition(times.size(), oneIn).index];
    return meanRateOfFirst(frames,
                           std::ranges::upper_bound(times, least, std::greater{}) - times.begin());
}

Outcome lowByTime(const Frames& frames, std::size_t oneIn) {
    const Nanos wanted{divideUp(frames.total.count(), oneIn)};
    std::size_t last = 0;
    for (Nanos sum = frames.slowestFirst.front(); sum < wanted;) {
        sum += frames.slowestFirst[++last];
    }
    return rateOf(1, frames.slowestFirst[last]);
}

} // namespace framelens::metrics::other_tools
