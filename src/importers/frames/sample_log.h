#pragma once

#include "src/importers/frames/stream_builder.h"

#include <optional>
#include <span>
#include <vector>

namespace framelens::importers {

/// What a tool that logs no frames says of one stretch of time.
struct RateSample {
    TimeRange interval;
    std::optional<double> fps; ///< Nothing if the tool had no rate, which is not a rate of 0.
    LineNumber line = 0;
};

/// Nothing for a value that no frame rate can be.
std::optional<double> plausibleRate(std::optional<double> fps);

/// For samples that know only their ends, which are in order: starts each where the one before
/// ended, or the usual interval before its own end if that was much longer ago.
void setIntervalStarts(std::span<RateSample> samples);

/// From the first rate to the last sample. Time with no rate is lost, also at the end, where the
/// app may have hung or crashed.
/// Nothing if no sample has a rate.
std::optional<Stream> sampledStream(std::span<const RateSample> samples, Faults& faults);

} // namespace framelens::importers
