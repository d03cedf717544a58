#pragma once

#include "framelens/core/capture.h"
#include "src/importers/faults.h"
#include "src/importers/text/date_stamp.h"

#include <optional>

namespace framelens::importers {

/// Relates the times in one part of a session folder to the capture.
struct PartClock {
    const Capture* capture = nullptr; ///< Null for a video alone.
    std::optional<Nanos> offset;      ///< From session.json.
    std::optional<ZonedTime> started; ///< The wall clock at session time 0, if it is known.
    /// Where parts that share one guess of that keep it, so that they stay in step.
    std::optional<Nanos>* guessedStart = nullptr;

    /// The clock for dates with no zone, the first of which is `first`. They are in the zone that
    /// `started` was written in, or in UTC if that is nearer.
    PartClock forDates(Nanos first) const;

    /// What to add to a part's times, the first and last of which are `extent`, to give session
    /// time. They may be session times already, or on the capture's own clock, or on a wall clock.
    /// If nothing relates that to the session, the first becomes 0, with a warning.
    Nanos shiftFor(TimeRange extent, Faults& faults) const;

    /// Whether any of `range`, in session time, is during the capture. True without one.
    bool touchesCapture(TimeRange range) const;
};

/// Whether a time since 1970 is recent enough to be a date, and not a time since some start.
constexpr bool isWallClock(Nanos time) {
    return time > std::chrono::years{30};
}

} // namespace framelens::importers
