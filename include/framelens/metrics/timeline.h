#pragma once

#include "framelens/core/capture.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::metrics {

enum class RefreshSource { User, Capture, Estimate };

/// "user", "capture" or "estimate".
std::string_view refreshSourceName(RefreshSource source);

struct Refresh {
    RefreshSource source = RefreshSource::Estimate;
    double hz = 60;                     ///< The rate in force for longest.
    std::vector<RefreshChange> changes; ///< Never empty; the first also holds before its `from`.

    Nanos periodAt(Nanos time) const;
};

struct TimelineSettings {
    Profile profile = Profile::Game;
    std::optional<double> refreshHz; ///< The user's; else the capture's, else an estimate.
    std::vector<TimeRange> excluded; ///< In any order; they may overlap.
};

enum class FrameState : std::uint8_t { Drawing, Idle, Excluded };

/// What the rules say of one frame, given the frames before it.
struct FrameVerdict {
    FrameState state = FrameState::Drawing;
    bool jank = false;
    bool perfDogJank = false;
    bool bigJank = false;
};

/// A stream with every moment put in one state and every frame judged. Immutable once built.
struct Timeline {
    std::shared_ptr<const Stream> stream;
    Profile profile = Profile::Game;
    Refresh refresh;
    double automaticHz = 60;            ///< What `refresh.hz` is when the user chooses no rate.
    std::vector<FrameVerdict> verdicts; ///< One per frame.
    std::vector<TimeRange> idle;        ///< In order and apart, like `excluded` and stream->lost.
    /// The settings' ranges, widened to the frames that they cut and without lost time.
    std::vector<TimeRange> excluded;
    std::vector<std::string> warnings; ///< What a reader of the figures should know.

    /// From the end of the frame before to this one's.
    TimeRange frameRange(std::size_t frame) const;

    /// The frame in progress at `time`; none in a lost stretch or outside the stream.
    std::optional<std::size_t> frameAt(Nanos time) const;

    /// Of the frames that end in `range`.
    int janksIn(TimeRange range) const;
};

/// Throws Error for a stream of over 31 days.
Timeline buildTimeline(std::shared_ptr<const Stream> stream, const TimelineSettings& settings);

} // namespace framelens::metrics
