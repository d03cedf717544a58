#pragma once

#include <chrono>

namespace framelens::hud {

using Clock = std::chrono::steady_clock;
using Nanos = std::chrono::nanoseconds;

/// A recording goes out of its way to keep a paint, or a blocked event loop, this long.
constexpr Nanos shortestStall = std::chrono::milliseconds{50};

/// One pass of a window's painting.
struct Frame {
    Clock::time_point end;
    Nanos drawTime{0};
    int requests = 1;
};

inline double toMilliseconds(Nanos time) {
    return std::chrono::duration<double, std::milli>(time).count();
}

inline double toSeconds(Nanos time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace framelens::hud
