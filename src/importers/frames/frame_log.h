#pragma once

#include "src/importers/frames/stream_builder.h"

#include <cstdint>
#include <deque>
#include <string>

namespace framelens::importers {

inline constexpr LineFault rowWithoutFrameTime{"Left out", "row", "with no frame time"};

/// A row of a log that states each frame's time, and perhaps a clock reading too.
struct LoggedFrame {
    static constexpr Nanos noClock = Nanos::min();

    Nanos frameTime{};
    Nanos clock = noClock;
    FrameDetails details;

    bool hasClock() const { return clock != noClock; }
};

/// A deque, since a long log would otherwise be copied each time it outgrew its room.
using FrameLog = std::deque<LoggedFrame>;

/// The moment in each frame at which the clock was read.
enum class ClockReadAt { FrameStart, FrameEnd };

/// Lays the frames end to end, and uses up `log`. The clock says only where the stream starts
/// and where it has a hole: time that no frame accounts for, if it is over a second, or 100 ms on
/// a clock that otherwise fits the frames, or where rows were left out.
Stream layEndToEnd(const std::string& name, FrameLog log, ClockReadAt readAt, Faults& faults);

} // namespace framelens::importers
