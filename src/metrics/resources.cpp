#include "framelens/metrics/resources.h"

#include "src/metrics/ranges.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace framelens::metrics {
namespace {

using namespace std::chrono_literals;

constexpr Nanos shortestHole = 5s;
constexpr int intervalsInHole = 5;
/// The reading before a hole, and the last of all, hold for a usual interval or this long.
constexpr Nanos shortestHold = 1s;

/// The median of up to about a thousand intervals, evenly spread.
Nanos usualInterval(std::span<const Nanos> times) {
    std::vector<Nanos> intervals;
    for (std::size_t i = 1; i < times.size(); i += 1 + times.size() / 1000) {
        intervals.push_back(times[i] - times[i - 1]);
    }
    std::ranges::sort(intervals);
    return intervals.empty() ? Nanos{} : intervals[(intervals.size() - 1) / 2];
}

/// A rate lies between two readings, so none holds after the last.
std::vector<TimeRange> knownRanges(std::span<const Nanos> times, bool ofRates) {
    const Nanos usual = usualInterval(times);
    const Nanos longest = std::max(shortestHole, usual * intervalsInHole);
    const Nanos hold = ofRates ? Nanos{} : std::max(shortestHold, usual);
    std::vector<TimeRange> known;
    for (std::size_t first = 0, i = 0; i < times.size(); ++i) {
        if (i + 1 == times.size() || times[i + 1] - times[i] > longest) {
            known.push_back({times[first], times[i] + hold});
            first = i + 1;
        }
    }
    return merged(std::move(known));
}

/// A fall to under half is a reset, after which the total counted from 0. A smaller one is a
/// correction, and gains nothing until the total passes its old height.
Series ratesOf(const Series& totals) {
    Series rates;
    double height = totals.values.empty() ? 0 : totals.values.front();
    double gain = 0;
    for (std::size_t i = 0; i < totals.times.size(); ++i) {
        const double value = totals.values[i];
        if (value < height / 2) {
            height = std::min(value, 0.0);
        }
        gain += std::max(0.0, value - height);
        height = std::max(height, value);
        if (i > 0 && totals.times[i] == rates.times.back()) {
            continue;
        }
        if (i > 0) {
            rates.values.back() =
                std::exchange(gain, 0) / toSeconds(totals.times[i] - rates.times.back());
        }
        rates.times.push_back(totals.times[i]);
        rates.values.push_back(0);
    }
    return rates;
}

/// The level in force just after `time`, which is not before the first.
std::size_t indexAt(const Series& levels, Nanos time) {
    return std::ranges::upper_bound(levels.times, time) - levels.times.begin() - 1;
}

/// Returns the levels' integral over `range`, in which they are known.
double absorb(ResourceSummary& summary, const Series& levels, TimeRange range) {
    double integral = 0;
    Nanos from = range.start;
    for (std::size_t i = indexAt(levels, from); from < range.end; ++i) {
        const Nanos to =
            i + 1 < levels.times.size() ? std::min(levels.times[i + 1], range.end) : range.end;
        if (to == from) {
            continue;
        }
        const double level = levels.values[i];
        if (summary.covered == Nanos{}) {
            summary.first = summary.lowest = summary.peak = level;
        }
        summary.lowest = std::min(summary.lowest, level);
        summary.peak = std::max(summary.peak, level);
        summary.last = level;
        summary.covered += to - from;
        integral += level * toSeconds(to - from);
        from = to;
    }
    return integral;
}

/// When within a hole a total grew is unknown, but not by how much.
double gainInHoles(const Resource& resource, TimeRange part) {
    const Series& rates = resource.levels();
    const TimeRange read{rates.times.front(), rates.times.back()};
    double gain = 0;
    for (const TimeRange hole : without({&read, 1}, resource.known())) {
        for (std::size_t i = indexAt(rates, hole.start); rates.times[i] < hole.end; ++i) {
            if (part.start <= rates.times[i] && rates.times[i + 1] <= part.end) {
                gain += rates.values[i] * toSeconds(rates.times[i + 1] - rates.times[i]);
            }
        }
    }
    return gain;
}

} // namespace

Resource::Resource(std::shared_ptr<const Counter> counter)
    : m_counter(std::move(counter)),
      m_traits(traitsOf(*m_counter)),
      m_rates(m_traits.cumulative ? ratesOf(m_counter->readings) : Series{}),
      m_known(knownRanges(levels().times, m_traits.cumulative)) {}

std::string Resource::levelUnit() const {
    return m_traits.cumulative ? m_traits.unit + "/s" : m_traits.unit;
}

std::optional<double> Resource::levelAt(Nanos time) const {
    if (overlapping(m_known, {time, time + 1ns}).empty()) {
        return std::nullopt;
    }
    return levels().values[indexAt(levels(), time)];
}

Resource renamed(Resource resource, const std::string& key) {
    resource.m_traits.key = key;
    resource.m_traits.label = traitsOfKey(key).label;
    return resource;
}

std::vector<Resource> resourcesOf(const std::shared_ptr<const Capture>& capture) {
    std::vector<Resource> resources;
    std::set<std::string> keys;
    for (const Counter& counter : capture->counters) {
        Resource resource({capture, &counter});
        if (resource.known().empty()) {
            continue;
        }
        // In front, since the unit must stay at the end.
        while (!keys.insert(resource.traits().key).second) {
            const std::string key = "other_" + resource.traits().key;
            resource = renamed(std::move(resource), key);
        }
        resources.push_back(std::move(resource));
    }
    // Of a kind, the plainest name is the whole: memory_mb before gpu_memory_mb.
    std::ranges::stable_sort(resources, {}, [](const Resource& resource) {
        const CounterTraits& traits = resource.traits();
        const bool isOther = traits.kind == CounterKind::Other;
        return std::tuple(traits.ofOneCore, traits.kind, traits.traffic != Traffic::App,
                          traits.key.starts_with("swap"),
                          isOther ? 0 : std::ranges::count(traits.key, '_'));
    });
    return resources;
}

std::vector<TimeRange> measuredParts(const Timeline& timeline, TimeRange range,
                                     bool keepsExcluded) {
    const TimeRange whole = range.clippedTo(timeline.stream->span());
    const std::vector<TimeRange> captured = without({&whole, 1}, timeline.stream->lost);
    return keepsExcluded ? captured : without(captured, timeline.excluded);
}

std::optional<ResourceSummary> summarise(const Resource& resource,
                                         std::span<const TimeRange> parts) {
    ResourceSummary summary;
    Nanos asked{};
    double integral = 0;
    for (const TimeRange part : parts) {
        asked += part.length();
        for (const TimeRange known : overlapping(resource.known(), part)) {
            integral += absorb(summary, resource.levels(), known.clippedTo(part));
        }
    }
    if (summary.covered == Nanos{}) {
        return std::nullopt;
    }
    summary.coveredShare = toSeconds(summary.covered) / toSeconds(asked);
    // Rounding must not make the mean of a constant differ from it.
    summary.mean = std::clamp(integral / toSeconds(summary.covered), summary.lowest, summary.peak);
    if (resource.traits().cumulative) {
        for (const TimeRange part : parts) {
            integral += gainInHoles(resource, part);
        }
        summary.total = integral;
    }
    return summary;
}

} // namespace framelens::metrics
