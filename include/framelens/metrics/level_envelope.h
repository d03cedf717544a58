#pragma once

#include "framelens/metrics/resources.h"

namespace framelens::metrics {

struct Extremes {
    double low = 0;
    double high = 0;

    bool operator==(const Extremes&) const = default;
};

/// A resource's exact least and greatest level per column of a chart, so that a single odd reading
/// shows at every zoom. A query's cost follows the number of columns, not of readings.
class LevelEnvelope {
public:
    /// The resource must outlive this, and stay where it is.
    explicit LevelEnvelope(const Resource& resource);

    /// None where the resource has no level in `range`.
    std::optional<Extremes> extremesIn(TimeRange range) const;
    std::vector<std::optional<Extremes>> columns(TimeRange range, int count) const;

private:
    Extremes entryAt(std::size_t tier, std::size_t index) const;

    const Resource* m_resource;
    std::vector<std::vector<Extremes>> m_tiers;
};

} // namespace framelens::metrics
