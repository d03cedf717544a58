#include "src/metrics/missed_refreshes.h"

#include "src/metrics/median.h"
#include "src/metrics/period.h"
#include "src/metrics/refresh.h"

#include <map>

namespace framelens::metrics {
namespace {

template <typename Visit>
void forEachDrawingTime(const Timeline& timeline, Indices frames, Visit visit) {
    const std::vector<Nanos>& frameTimes = timeline.stream->frameTimes;
    for (std::size_t i = frames.first; i < frames.last; ++i) {
        if (timeline.verdicts[i].state == FrameState::Drawing) {
            visit(frameTimes[i]);
        }
    }
}

Nanos medianFrameTime(const Timeline& timeline, const std::vector<RefreshRun>& runs) {
    std::size_t frames = 0;
    for (const RefreshRun& run : runs) {
        frames += run.frames.last - run.frames.first;
    }
    std::vector<Nanos> times;
    times.reserve(frames);
    for (const RefreshRun& run : runs) {
        forEachDrawingTime(timeline, run.frames, [&](Nanos time) { times.push_back(time); });
    }
    return times.empty() ? Nanos::zero() : medianOf(times);
}

} // namespace

std::int64_t missedRefreshes(const Timeline& timeline, Indices frames) {
    std::map<int, std::vector<RefreshRun>> runsAtRate;
    for (const RefreshRun& run : refreshRuns(timeline, frames)) {
        runsAtRate[wholeHz(run.period)].push_back(run);
    }
    std::int64_t missed = 0;
    for (const auto& [hz, runs] : runsAtRate) {
        const Nanos median = medianFrameTime(timeline, runs);
        for (const RefreshRun& run : runs) {
            const Period period(run.period);
            const std::int64_t usual = period.countNearest(median);
            forEachDrawingTime(timeline, run.frames, [&](Nanos time) {
                missed += std::max(period.countNearest(time), usual) - usual;
            });
        }
    }
    return missed;
}

} // namespace framelens::metrics
