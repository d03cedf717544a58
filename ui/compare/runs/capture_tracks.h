#pragma once

#include "ui/charts/time_scale.h"
#include "ui/charts/track_content.h"
#include "ui/compare/runs/loaded_run.h"

// What the tracks of several captures show.
namespace framelens::ui {

/// A capture's place on the common ruler.
struct AlignedRun {
    const LoadedRun* run = nullptr;
    Nanos origin{}; ///< The session time that is 0 on the ruler.

    const Stream& stream() const { return *run->review.timeline->stream; }
    /// On the ruler.
    TimeRange span() const {
        return {stream().span().start - origin, stream().span().end - origin};
    }
};

/// Each shows the run `only`, or else all of them, on an axis that suits them all.
TrackContent comparedFps(std::span<const AlignedRun> runs, std::optional<std::size_t> only,
                         const TimeScale& scale);
TrackContent comparedFrameTimes(std::span<const AlignedRun> runs, std::optional<std::size_t> only,
                                const TimeScale& scale);

/// "58 fps · 83.4 ms · Jank", or why the run has nothing at that moment of the ruler.
QString valuesAt(const AlignedRun& run, Nanos time);

} // namespace framelens::ui
