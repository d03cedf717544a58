#pragma once

#include "framelens/metrics/timeline.h"
#include "src/metrics/ranges.h"

namespace framelens::metrics {

/// The user's rate, else the capture's, else an estimate. Rates outside Period's limits are
/// passed over.
Refresh chooseRefresh(const Stream& stream, std::optional<double> userHz);

/// Names a display mode, whose reported period may wander by some microseconds.
int wholeHz(Nanos period);

/// Neighbouring frames that end under one refresh period.
struct RefreshRun {
    Indices frames;
    Nanos period{};
};

/// Splits `frames` at each change of period. A frame that ends just as the period changes was
/// shown under the old one.
std::vector<RefreshRun> refreshRuns(const Timeline& timeline, Indices frames);

} // namespace framelens::metrics
