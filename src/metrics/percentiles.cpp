#include "framelens/metrics/percentiles.h"

#include "src/metrics/ranges.h"

#include <algorithm>

namespace framelens::metrics {
namespace {

/// Shares are whole parts of this, so that no rank depends on rounding.
constexpr std::size_t whole = 100'000;
constexpr std::size_t lastShare = 99'900;

std::size_t stepAfter(std::size_t share) {
    return share < 90'000 ? 1000 : share < 99'000 ? 200 : 20;
}

} // namespace

std::vector<PercentilePoint> percentileCurve(const Timeline& timeline, TimeRange range) {
    const Stream& stream = *timeline.stream;
    range = range.clippedTo(stream.span());
    if (range.empty()) {
        return {};
    }
    const Indices frames = indicesIn(stream.ends, range, stream.span().start);
    std::vector<Nanos> times;
    times.reserve(frames.last - frames.first);
    for (std::size_t i = frames.first; i < frames.last; ++i) {
        if (timeline.verdicts[i].state == FrameState::Drawing) {
            times.push_back(stream.frameTimes[i]);
        }
    }
    if (times.empty()) {
        return {};
    }
    const auto at = [&](std::size_t share) {
        const std::size_t rank = (share * times.size() + whole - 1) / whole;
        return times.begin() + static_cast<std::ptrdiff_t>(rank - 1);
    };
    std::ranges::nth_element(times, at(whole / 2));
    std::sort(at(whole / 2), times.end());

    std::vector<PercentilePoint> curve;
    for (std::size_t share = whole / 2; share <= lastShare; share += stepAfter(share)) {
        curve.push_back({100 * static_cast<double>(share) / whole, *at(share)});
    }
    return curve;
}

double tailPosition(double percent) {
    return 2 - std::log10(100 - percent);
}

} // namespace framelens::metrics
