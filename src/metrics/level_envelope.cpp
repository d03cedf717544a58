#include "framelens/metrics/level_envelope.h"

#include "src/metrics/ranges.h"

#include <algorithm>

namespace framelens::metrics {
namespace {

/// How many entries of one tier an entry of the next sums up. The levels are tier 0.
constexpr std::size_t fanOut = 16;

void absorb(Extremes& both, Extremes other) {
    both = {std::min(both.low, other.low), std::max(both.high, other.high)};
}

} // namespace

LevelEnvelope::LevelEnvelope(const Resource& resource) : m_resource(&resource) {
    for (std::size_t size = resource.levels().values.size() / fanOut; size > 0; size /= fanOut) {
        std::vector<Extremes> groups(size);
        for (std::size_t group = 0; group < size; ++group) {
            groups[group] = entryAt(m_tiers.size(), group * fanOut);
            for (std::size_t i = 1; i < fanOut; ++i) {
                absorb(groups[group], entryAt(m_tiers.size(), group * fanOut + i));
            }
        }
        m_tiers.push_back(std::move(groups));
    }
}

Extremes LevelEnvelope::entryAt(std::size_t tier, std::size_t index) const {
    if (tier > 0) {
        return m_tiers[tier - 1][index];
    }
    const double level = m_resource->levels().values[index];
    return {level, level};
}

std::optional<Extremes> LevelEnvelope::extremesIn(TimeRange range) const {
    const std::vector<Nanos>& times = m_resource->levels().times;
    std::optional<Extremes> found;
    for (const TimeRange known : overlapping(m_resource->known(), range)) {
        const TimeRange part = known.clippedTo(range);
        std::size_t first = std::ranges::upper_bound(times, part.start) - times.begin() - 1;
        std::size_t last = std::ranges::lower_bound(times, part.end) - times.begin();
        Extremes both = found.value_or(entryAt(0, first));
        for (std::size_t tier = 0; first < last; ++tier, first /= fanOut, last /= fanOut) {
            while (first < last && first % fanOut != 0) {
                absorb(both, entryAt(tier, first++));
            }
            while (first < last && last % fanOut != 0) {
                absorb(both, entryAt(tier, --last));
            }
        }
        found = both;
    }
    return found;
}

std::vector<std::optional<Extremes>> LevelEnvelope::columns(TimeRange range, int count) const {
    std::vector<std::optional<Extremes>> result(std::max(count, 0));
    for (int i = 0; i < count && !range.empty(); ++i) {
        result[i] = extremesIn({columnEdge(range, i, count), columnEdge(range, i + 1, count)});
    }
    return result;
}

} // namespace framelens::metrics
