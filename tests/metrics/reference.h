#pragma once

#include "tests/metrics/stream_builder.h"

#include <map>

namespace framelens::test {

struct Expected {
    std::map<metrics::Metric, double> values; ///< Without those that must be missing.
    Samples samples;
};

/// A slow, plain reading of docs/metrics.md that gives every millisecond a state. All times must
/// be whole milliseconds, the stream must start at 0 and state its refresh periods, and `range`
/// must lie within it.
Expected measurePlainly(const Stream& stream, const metrics::TimelineSettings& settings,
                        TimeRange range);

} // namespace framelens::test
