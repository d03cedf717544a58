#pragma once

#include "framelens/core/session.h"
#include "src/importers/faults.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// GameBench's marker lines in a logcat file, and the clocks that place them.
namespace framelens::importers {

struct LogTime {
    enum class Clock : std::uint8_t { Monotonic, Epoch, Local };

    Clock clock = Clock::Monotonic;
    Nanos time{};       ///< For a local time, since midnight.
    unsigned month = 0; ///< Of a local time, like `day`. The year is seldom logged.
    unsigned day = 0;
};

/// The time that a line of logcat starts with.
std::optional<LogTime> logTimeOf(std::string_view line);

struct MarkerLine {
    std::string name;
    bool isStart = false;
    std::optional<LogTime> time;
};

/// The markers in session time. Gives none, and warns, unless the log shares a clock with the
/// capture, which may be null.
std::vector<Marker> placeMarkers(const std::vector<MarkerLine>& lines, const Capture* capture,
                                 const std::vector<Fact>& facts, Faults& faults);

} // namespace framelens::importers
