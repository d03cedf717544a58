#include "src/metrics/refresh.h"

#include "src/metrics/period.h"
#include "src/metrics/refresh_estimate.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

namespace framelens::metrics {
namespace {

bool isUsableRate(double hz) {
    return hz >= 1 / toSeconds(Period::longest) && hz <= 1 / toSeconds(Period::shortest);
}

Refresh constantRefresh(RefreshSource source, double hz, Nanos from) {
    return {source, hz, {{from, fromSeconds(1 / hz)}}};
}

/// To three decimals, which hides the rounding of the period: 16,666,667 ns is 60 Hz.
double rateOf(Nanos period) {
    return std::round(1000 / toSeconds(period)) / 1000;
}

Nanos prevailingPeriod(const std::vector<RefreshChange>& changes, TimeRange span) {
    std::map<int, Nanos> timeAtRate;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const TimeRange inForce{i == 0 ? span.start : changes[i].from,
                                i + 1 < changes.size() ? changes[i + 1].from : span.end};
        timeAtRate[wholeHz(changes[i].period)] += inForce.clippedTo(span).length();
    }
    const auto timeOf = [&](RefreshChange change) { return timeAtRate[wholeHz(change.period)]; };
    return std::ranges::max(changes, {}, timeOf).period;
}

} // namespace

std::string_view refreshSourceName(RefreshSource source) {
    switch (source) {
    case RefreshSource::User:
        return "user";
    case RefreshSource::Capture:
        return "capture";
    case RefreshSource::Estimate:
        break;
    }
    return "estimate";
}

Nanos Refresh::periodAt(Nanos time) const {
    const auto next = std::ranges::upper_bound(changes.begin() + 1, changes.end(), time, {},
                                               &RefreshChange::from);
    return std::prev(next)->period;
}

Refresh chooseRefresh(const Stream& stream, std::optional<double> userHz) {
    const TimeRange span = stream.span();
    if (userHz && isUsableRate(*userHz)) {
        return constantRefresh(RefreshSource::User, *userHz, span.start);
    }
    std::vector<RefreshChange> stated = stream.refresh;
    std::erase_if(stated, [](RefreshChange change) {
        return change.period < Period::shortest || change.period > Period::longest;
    });
    if (stated.empty()) {
        return constantRefresh(RefreshSource::Estimate, estimateRefreshHz(stream), span.start);
    }
    const double hz = rateOf(prevailingPeriod(stated, span));
    return {RefreshSource::Capture, hz, std::move(stated)};
}

int wholeHz(Nanos period) {
    return static_cast<int>(std::lround(1 / toSeconds(period)));
}

std::vector<RefreshRun> refreshRuns(const Timeline& timeline, Indices frames) {
    const std::vector<Nanos>& ends = timeline.stream->ends;
    const std::vector<RefreshChange>& changes = timeline.refresh.changes;
    std::vector<RefreshRun> runs;
    for (std::size_t first = frames.first; first < frames.last; first = runs.back().frames.last) {
        const auto next = std::ranges::lower_bound(changes.begin() + 1, changes.end(), ends[first],
                                                   {}, &RefreshChange::from);
        std::size_t last = frames.last;
        if (next != changes.end()) {
            last = std::upper_bound(ends.begin() + first, ends.begin() + last, next->from) -
                   ends.begin();
        }
        runs.push_back({{first, last}, std::prev(next)->period});
    }
    return runs;
}

} // namespace framelens::metrics
