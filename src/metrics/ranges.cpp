#include "src/metrics/ranges.h"

#include <algorithm>

namespace framelens::metrics {

std::vector<TimeRange> merged(std::vector<TimeRange> ranges) {
    std::erase_if(ranges, [](TimeRange range) { return range.empty(); });
    std::ranges::sort(ranges);
    std::vector<TimeRange> result;
    for (const TimeRange range : ranges) {
        if (!result.empty() && range.start <= result.back().end) {
            result.back().end = std::max(result.back().end, range.end);
        } else {
            result.push_back(range);
        }
    }
    return result;
}

std::vector<TimeRange> without(Ranges ranges, Ranges holes) {
    std::vector<TimeRange> result;
    for (TimeRange rest : ranges) {
        for (const TimeRange hole : overlapping(holes, rest)) {
            if (rest.start < hole.start) {
                result.push_back({rest.start, hole.start});
            }
            rest.start = hole.end;
        }
        if (!rest.empty()) {
            result.push_back(rest);
        }
    }
    return result;
}

Ranges overlapping(Ranges ranges, TimeRange window) {
    const auto first = std::ranges::upper_bound(ranges, window.start, {}, &TimeRange::end);
    return {first,
            std::ranges::lower_bound(first, ranges.end(), window.end, {}, &TimeRange::start)};
}

Nanos coverage(Ranges ranges, TimeRange window) {
    Nanos total{};
    for (const TimeRange range : overlapping(ranges, window)) {
        total += range.clippedTo(window).length();
    }
    return total;
}

Nanos columnEdge(TimeRange range, int index, int count) {
    return range.start + range.length() / count * index + range.length() % count * index / count;
}

Indices indicesIn(std::span<const Nanos> times, TimeRange range, Nanos streamStart) {
    const auto countUpTo = [&](Nanos time) -> std::size_t {
        return time <= streamStart ? 0 : std::ranges::upper_bound(times, time) - times.begin();
    };
    return {countUpTo(range.start), countUpTo(std::max(range.start, range.end))};
}

} // namespace framelens::metrics
