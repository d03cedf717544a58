#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>

namespace framelens {

/// A length of time, or a moment as the time since the start of its session or video.
using Nanos = std::chrono::nanoseconds;

constexpr double toSeconds(Nanos time) {
    return static_cast<double>(time.count()) / 1e9;
}

constexpr double toMillis(Nanos time) {
    return static_cast<double>(time.count()) / 1e6;
}

/// The caller checks that the value is finite and under about 290 years.
inline Nanos fromSeconds(double seconds) {
    return Nanos{std::llround(seconds * 1e9)};
}

inline Nanos fromMillis(double millis) {
    return Nanos{std::llround(millis * 1e6)};
}

/// The moments after `start`, up to and including `end`: a frame belongs to the range it ends in.
struct TimeRange {
    Nanos start{};
    Nanos end{};

    constexpr Nanos length() const { return end - start; }
    constexpr bool empty() const { return end <= start; }
    constexpr bool contains(Nanos time) const { return start < time && time <= end; }
    constexpr bool overlaps(TimeRange other) const { return !clippedTo(other).empty(); }

    /// The part inside `bounds`; empty, with length 0, if there is none.
    constexpr TimeRange clippedTo(TimeRange bounds) const {
        const Nanos from = std::max(start, bounds.start);
        return {from, std::max(from, std::min(end, bounds.end))};
    }

    constexpr auto operator<=>(const TimeRange&) const = default;
};

} // namespace framelens
