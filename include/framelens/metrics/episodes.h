#pragma once

#include "framelens/metrics/jank_causes.h"
#include "framelens/metrics/timeline.h"

#include <optional>
#include <vector>

// Drops in the frame rate, as docs/metrics.md defines them.
namespace framelens::metrics {

/// One hitch or sag. It holds no idle, lost or excluded time.
struct Episode {
    TimeRange range;
    Nanos timeLost{}; ///< How much longer its slow frames took than they should have.
    Nanos worstAt{};  ///< The end of its worst frame, or the middle of its worst second.
    std::optional<std::size_t> worstFrame; ///< None for a sampled stream, like its time.
    std::optional<Nanos> worstFrameTime;
    std::optional<double> lowestFps; ///< Of the session's scored seconds that it touches.
    double expectedFps = 0;          ///< What it falls short of, at `worstAt`.
    std::vector<JankCause> causes;   ///< Empty unless the capture has Android's own.

    bool operator==(const Episode&) const = default;
};

struct Episodes {
    std::vector<Episode> ranked; ///< Most time lost first, then the earliest. None overlap.
    /// At the refresh rate with most drawing time. None if nothing is drawn.
    std::optional<double> usualFps;
    std::optional<double> targetFps;
    Nanos timeLost{}; ///< In all of them.
};

/// Against `targetFps`, which must be positive, or else the usual rate. Linear in the frames.
Episodes findEpisodes(const Timeline& timeline, std::optional<double> targetFps = {});

} // namespace framelens::metrics
