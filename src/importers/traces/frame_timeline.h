#pragma once

#include "framelens/core/task.h"
#include "framelens/core/time.h"
#include "src/importers/faults.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace framelens::importers {

/// One slice of Android's FrameTimeline, on the trace's clock.
struct TimelineSlice {
    Nanos start{};
    Nanos end{};
    std::int64_t displayToken = 0;
    std::uint32_t jankMask = 0;
    bool isDropped = false;
    bool isLate = false;
};

struct TimelineLayer {
    std::int64_t pid = 0;
    std::string name;

    auto operator<=>(const TimelineLayer&) const = default;
};

/// What a Perfetto trace says of frames. Slices are in the order in which they ended.
struct FrameTimeline {
    /// Buffers only. A slice ends when the app has finished, not when the frame is shown.
    std::map<TimelineLayer, std::vector<TimelineSlice>> layers;
    std::map<std::int64_t, TimelineSlice> displayFrames; ///< By token; each ends as it is shown.
    std::vector<Nanos> expectedPresents;
    std::vector<TimeRange> holes; ///< Where the tracing service lost packets.

    std::map<std::int64_t, std::string> processNames;
    std::string buildFingerprint;
    bool hasTrackEvents = false;
    bool isOnBootClock = true;            ///< Else on the monotonic one.
    std::optional<Nanos> wallOffset;      ///< Add it to a slice's time for UTC.
    std::optional<Nanos> monotonicOffset; ///< Likewise for the monotonic clock.
};

FrameTimeline readFrameTimeline(Faults& faults, const Task& task);

} // namespace framelens::importers
