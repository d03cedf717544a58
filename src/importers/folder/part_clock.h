#pragma once

#include "framelens/core/capture.h"
#include "src/importers/faults.h"

#include <optional>

namespace framelens::importers {

/// Relates the times in one part of a session folder to the capture.
struct PartClock {
    const Capture* capture = nullptr; ///< Null for a video alone.
    std::optional<Nanos> offset;      ///< From session.json.

    /// What to add to a part's times, the first and last of which are `extent`, to give session
    /// time. They may be session times already, or on the capture's own clock, or on a wall clock
    /// that the capture lacks; then the first becomes 0, with a warning.
    Nanos shiftFor(TimeRange extent, Faults& faults) const;

    /// Whether any of `range`, in session time, is during the capture. True without one.
    bool touchesCapture(TimeRange range) const;
};

/// Whether a time since 1970 is recent enough to be a date, and not a time since some start.
constexpr bool isWallClock(Nanos time) {
    return time > std::chrono::years{30};
}

} // namespace framelens::importers
