#pragma once

#include "framelens/metrics/measurement.h"

#include <optional>
#include <string_view>
#include <vector>

// The arithmetic of other tools. Their names and words are in definitions.cpp.
namespace framelens::metrics::other_tools {

/// A range as a tool with no notion of idle time sees it.
struct Frames {
    /// `timeline` must have the game profile, and outlive this.
    Frames(const Timeline& timeline, TimeRange range);

    const Timeline& timeline;
    Measurement measured;
    /// Positions in the stream of the frames that count, split at lost and excluded time.
    std::vector<std::pair<std::size_t, std::size_t>> runs;
    std::vector<Nanos> slowestFirst;
    Nanos total{};
};

/// A value, or the reason why there is none.
struct Outcome {
    Outcome(double number) : value(number) {}
    Outcome(std::string_view reason) : whyMissing(reason) {}

    std::optional<double> value;
    std::string_view whyMissing;
};

Outcome measured(const Frames& frames, Metric metric);
Outcome fpsFallsPerHour(const Frames& frames);

// The rest need at least one frame, and a total time above zero.
Outcome framesOverTime(const Frames& frames);
Outcome meanOfRates(const Frames& frames);
Outcome chromiumAverage(const Frames& frames);

// `oneIn` is 100 for a 1% low, and 1000 for a 0.1% low.
Outcome meanOfSlowest(const Frames& frames, std::size_t oneIn);
Outcome rankRoundedUp(const Frames& frames, std::size_t oneIn);
Outcome rankRoundedDown(const Frames& frames, std::size_t oneIn);
Outcome nearestRankRate(const Frames& frames, std::size_t oneIn);
Outcome quantileOfRates(const Frames& frames, std::size_t oneIn);
Outcome meanFromQuantile(const Frames& frames, std::size_t oneIn);
Outcome lowByTime(const Frames& frames, std::size_t oneIn);

Outcome smallJanks(const Frames& frames);
Outcome chromiumJanks(const Frames& frames);
Outcome stutteringShare(const Frames& frames);
Outcome lowFpsShare(const Frames& frames);

/// The share of frames after the capture's first minute that last `limit` or more.
Outcome slowShareAfterFirstMinute(const Frames& frames, Nanos limit);
Outcome drawnSlowerShare(const Frames& frames, Nanos limit);

} // namespace framelens::metrics::other_tools
