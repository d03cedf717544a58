#pragma once

#include "framelens/core/time.h"

#include <cstddef>
#include <span>
#include <vector>

// Arithmetic on lists of ranges that are in order and apart.
namespace framelens::metrics {

using Ranges = std::span<const TimeRange>;

/// The moments of any list of ranges, in order and apart.
std::vector<TimeRange> merged(std::vector<TimeRange> ranges);

/// The moments of `ranges` that are not in `holes`.
std::vector<TimeRange> without(Ranges ranges, Ranges holes);

/// Those of `ranges` that share a moment with `window`.
Ranges overlapping(Ranges ranges, TimeRange window);

/// How much of `window` the ranges cover.
Nanos coverage(Ranges ranges, TimeRange window);

/// start + length * index / count, without a product that could overflow.
Nanos columnEdge(TimeRange range, int index, int count);

/// The positions from `first` up to, but not including, `last`.
struct Indices {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// Which of the sorted `times` are in `range`. A time at the very start of the stream, such as the
/// end of a zero-length first frame, belongs to the range that starts there.
Indices indicesIn(std::span<const Nanos> times, TimeRange range, Nanos streamStart);

} // namespace framelens::metrics
