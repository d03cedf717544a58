#pragma once

#include "framelens/metrics/timeline.h"
#include "src/metrics/refresh.h"

#include <map>

// How fast a stream usually draws, which is what a drop falls short of.
namespace framelens::metrics {

/// The frame time, less what an app spent waiting for something to draw.
Nanos busyTime(const Timeline& timeline, std::size_t frame, Nanos period);

struct Pace {
    Nanos usual{};  ///< The mean frame time of the median stretch.
    Nanos spread{}; ///< How far the longest frame of a stretch is usually above `usual`.
    Nanos drawingTime{};
};

/// By wholeHz(), for the rates at which something is drawn.
std::map<int, Pace> pacesOf(const Timeline& timeline, const std::vector<RefreshRun>& runs);

} // namespace framelens::metrics
