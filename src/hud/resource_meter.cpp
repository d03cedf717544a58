#include "src/hud/resource_meter.h"

#include <algorithm>

namespace framelens::hud {
namespace {

constexpr std::chrono::seconds meanSpan{3};

/// A total may dip for a moment, by rounding or in a driver. It is held until it catches up.
Nanos growth(Nanos before, Nanos& now) {
    now = std::max(now, before);
    return now - before;
}

/// Only clients that were there both times count.
std::optional<Nanos> busiestEngine(Counters& before, Counters& now) {
    std::optional<Nanos> busiest;
    for (auto& [engine, clients] : now.gpuTime) {
        const auto& earlier = before.gpuTime[engine];
        std::optional<Nanos> busy;
        for (auto& [client, total] : clients) {
            if (const auto found = earlier.find(client); found != earlier.end()) {
                busy = busy.value_or(Nanos{0}) + growth(found->second, total);
            }
        }
        busiest = std::max(busiest, busy);
    }
    return busiest;
}

std::optional<double> meanOf(const std::deque<ResourceSample>& samples,
                             std::optional<double> ResourceSample::* figure) {
    double sum = 0;
    double seconds = 0;
    for (const ResourceSample& sample : samples) {
        if (sample.*figure) {
            const double weight =
                toSeconds(sample.end - std::max(sample.start, samples.back().end - meanSpan));
            sum += *(sample.*figure) * weight;
            seconds += weight;
        }
    }
    return seconds > 0 ? std::optional(sum / seconds) : std::nullopt;
}

} // namespace

std::optional<ResourceSample> ResourceMeter::add(Clock::time_point time, Counters counters) {
    std::optional<ResourceSample> sample;
    if (m_time && time > *m_time) {
        sample = ResourceSample{.start = *m_time, .end = time};
        const double seconds = toSeconds(time - *m_time);
        if (counters.cpuTime && m_counters.cpuTime) {
            sample->cpuPct =
                100 * toSeconds(growth(*m_counters.cpuTime, *counters.cpuTime)) / seconds;
        }
        if (counters.memoryBytes) {
            sample->memoryMb = double(*counters.memoryBytes) / (1024 * 1024);
        }
        if (const auto busy = busiestEngine(m_counters, counters)) {
            sample->gpuPct = std::min(100.0, 100 * toSeconds(*busy) / seconds);
        }
        m_recent.push_back(*sample);
        while (m_recent.front().end <= time - meanSpan) {
            m_recent.pop_front();
        }
    }
    m_time = time;
    m_counters = std::move(counters);
    return sample;
}

void ResourceMeter::fill(Readings& readings) const {
    readings.cpuPct = meanOf(m_recent, &ResourceSample::cpuPct);
    readings.memoryMb = meanOf(m_recent, &ResourceSample::memoryMb);
    readings.gpuPct = meanOf(m_recent, &ResourceSample::gpuPct);
}

} // namespace framelens::hud
