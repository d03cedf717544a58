#include "src/importers/traces/chrome_freezes.h"

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

/// In the app profile, a frame that waited longer is idle.
constexpr Nanos longestWait = 250ms;

/// Chrome also reports a drop or two as a page comes to rest.
constexpr Nanos shortestFreeze = 100ms;

} // namespace

FreezeKeeper::FreezeKeeper(StreamBuilder& builder, std::span<const Nanos> dropped, Nanos period)
    : m_builder(builder), m_dropped(dropped), m_period(period) {}

void FreezeKeeper::addFrame(Nanos time, Nanos drawTime) {
    const Nanos begun = time - std::max(drawTime, Nanos::zero());
    if (begun - longestWait > now()) {
        for (const TimeRange freeze : freezesUntil(time)) {
            if (begun - freeze.end <= longestWait) {
                const Nanos wanted = std::min(begun, freeze.start);
                pauseUntil(wanted);
                drawTime = time - wanted;
                break;
            }
            addUnended(freeze);
        }
    }
    m_builder.addTimestamp(time, {.drawTime = drawTime});
}

std::vector<TimeRange> FreezeKeeper::finish() {
    for (const TimeRange freeze : freezesUntil(Nanos::max())) {
        addUnended(freeze);
    }
    return std::move(m_unended);
}

/// The stretches since the last frame in which at least half of the refreshes were dropped.
std::vector<TimeRange> FreezeKeeper::freezesUntil(Nanos end) const {
    std::vector<TimeRange> freezes;
    auto at = std::ranges::lower_bound(m_dropped, now());
    while (at != m_dropped.end() && *at < end) {
        TimeRange run{*at, *at};
        Nanos dropped{};
        for (; at != m_dropped.end() && *at < end && *at - run.end <= longestWait; ++at) {
            run.end = std::min(*at + m_period, end);
            dropped += m_period;
        }
        if (run.length() >= shortestFreeze && 2 * dropped >= run.length()) {
            freezes.push_back(run);
        }
    }
    return freezes;
}

void FreezeKeeper::pauseUntil(Nanos time) {
    if (time - longestWait > now()) {
        m_builder.addTimestamp(time, {});
    }
}

void FreezeKeeper::addUnended(TimeRange freeze) {
    pauseUntil(freeze.start);
    m_builder.addTimestamp(freeze.end, {.drawTime = freeze.length()});
    m_unended.push_back(freeze);
}

} // namespace framelens::importers
