#pragma once

#include "framelens/metrics/counter_traits.h"
#include "framelens/metrics/quantity.h"
#include "framelens/metrics/timeline.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

// A capture's counters over time, and their summary figures. Missing is never zero.
namespace framelens::metrics {

/// A counter as a level at each moment: its value or, for a running total, its rate a second.
///
/// A reading holds until the next, unless that is over 5 s and over 5 usual intervals away. Such
/// a hole has no level, so a source that logs only changes must repeat its values.
class Resource {
public:
    explicit Resource(std::shared_ptr<const Counter> counter);

    const std::string& name() const { return m_counter->name; }
    const CounterTraits& traits() const { return m_traits; }
    /// "MB", or "B/s" for a running total of bytes.
    std::string levelUnit() const;
    /// Each holds from its time until the next, within known().
    const Series& levels() const { return m_traits.cumulative ? m_rates : m_counter->readings; }
    /// When there is a level; in order and apart.
    const std::vector<TimeRange>& known() const { return m_known; }
    std::optional<double> levelAt(Nanos time) const;

private:
    friend Resource renamed(Resource resource, const std::string& key);

    std::shared_ptr<const Counter> m_counter;
    CounterTraits m_traits;
    Series m_rates;
    std::vector<TimeRange> m_known;
};

/// Those counters that have readings, the most telling first. Their keys differ.
std::vector<Resource> resourcesOf(const std::shared_ptr<const Capture>& capture);

/// Of a resource's levels. Each is weighted by how long it held.
struct ResourceSummary {
    Nanos covered{};         ///< The time that had a level.
    double coveredShare = 1; ///< Of the time asked for, from 0 to 1.
    double mean = 0;
    double lowest = 0;
    double peak = 0;
    double first = 0;
    double last = 0;
    /// What a running total gained, also across a hole that lies wholly within one part.
    std::optional<double> total;
};

/// What is left of `range` within the stream, without lost time and, unless told, excluded time.
std::vector<TimeRange> measuredParts(const Timeline& timeline, TimeRange range,
                                     bool keepsExcluded = false);

/// None if there is no level in any of `parts`, which are in order and apart.
std::optional<ResourceSummary> summarise(const Resource& resource,
                                         std::span<const TimeRange> parts);

struct ResourceFigure {
    Quantity quantity;
    double value = 0;
};

/// The figures that suit the resource's kind, the most telling first.
std::vector<ResourceFigure> figuresOf(const Resource& resource, const ResourceSummary& summary);

/// What a key such as cpu_pct_mean stands for; none unless it ends as a counter's figures do.
/// Whether any capture has that counter is another matter.
std::optional<Quantity> counterQuantityNamed(std::string_view key);

} // namespace framelens::metrics
