#pragma once

#include "framelens/core/time.h"

#include <vector>

namespace framelens::ui {

/// Maps the visible range to the pixels of a row, counted from the left edge of its plot area.
struct TimeScale {
    TimeRange range;
    int width = 0;

    bool empty() const { return range.empty() || width <= 0; }

    double xOf(Nanos time) const;
    Nanos timeAt(double x) const { return range.start + lengthOf(x); }
    Nanos lengthOf(double pixels) const;

    /// As xOf(), but never far outside the row, however deep the zoom: safe to paint with.
    double nearX(Nanos time) const;
};

/// Round moments for a ruler and its grid.
struct TimeTicks {
    std::vector<Nanos> times;
    int decimals = 0; ///< As many as it takes to tell them apart.
};

TimeTicks ticksOf(const TimeScale& scale);

/// The least round number that is not under `value`, for the top of an axis. At least 1.
double roundCeiling(double value);

} // namespace framelens::ui
