#pragma once

#include "framelens/metrics/resources.h"

// The HUD's readings, worked out from a capture for the frames that lead up to a moment.
namespace framelens::metrics {

inline constexpr std::size_t readoutFrames = 120;

/// What the capture cannot say is none.
struct Readout {
    /// Otherwise `times` and their figures are frame times, which say nothing of the work done.
    bool ofDrawTimes = false;
    std::vector<Nanos> times; ///< Of the latest frames, oldest first; none from before a hole.
    Nanos period{};           ///< The display's, which is the budget of a draw time.

    std::optional<double> meanMs;       ///< Of the frames that end in the last half second.
    std::optional<double> p95Ms;        ///< Of `times`, by nearest rank.
    std::optional<double> dropPct;      ///< The share of `times` over budget. Draw times only.
    std::optional<double> maxFps;       ///< 1 / mean, at most the refresh rate. Draw times only.
    std::optional<double> presentedFps; ///< Over the last second.

    // Means of the last 3 s.
    std::optional<double> cpuPct;
    std::optional<double> gpuPct;
    std::optional<double> memoryMb;
};

/// The last frame is the one in progress at `time`, unless that is idle. Takes microseconds.
Readout readoutAt(const Timeline& timeline, std::span<const Resource> resources, Nanos time);

/// For a recording under way, whose stream may still be empty: as of its latest frame or, once
/// that is over 2 s before `now`, as of `now`. Without draw times, `profile` says what a long
/// gap is.
Readout latestReadout(const Stream& stream, const std::vector<Counter>& counters, Nanos now,
                      Profile profile = Profile::Game);

} // namespace framelens::metrics
