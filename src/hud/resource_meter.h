#pragma once

#include "framelens/hud/readings.h"
#include "src/hud/resource_reader.h"

#include <deque>

namespace framelens::hud {

/// The use of resources from `start` to `end`. Memory is as it was at the end.
struct ResourceSample {
    Clock::time_point start;
    Clock::time_point end;
    std::optional<double> cpuPct;
    std::optional<double> memoryMb;
    std::optional<double> gpuPct;
};

/// Turns running totals into samples, and samples into readings.
class ResourceMeter {
public:
    /// The first counters give no sample.
    std::optional<ResourceSample> add(Clock::time_point time, Counters counters);

    /// Sets CPU, MEM and GPU to their means over the samples of the last 3 s.
    void fill(Readings& readings) const;

private:
    std::optional<Clock::time_point> m_time;
    Counters m_counters;
    std::deque<ResourceSample> m_recent;
};

} // namespace framelens::hud
