#pragma once

#include "src/importers/importer.h"

#include <optional>
#include <string_view>

namespace framelens::importers {

/// The lines "Uptime: A Realtime: B" among Android's dumps. They give MONOTONIC, the clock of the
/// frames, and BOOTTIME, the clock of a screen recording, in milliseconds.
class UptimeLog {
public:
    /// False, and nothing noted, for any other line.
    bool addLine(std::string_view line);

    /// The last reading of the frames' clock.
    std::optional<Nanos> latest() const { return m_latest; }

    /// Names the clock and, unless the phone slept between two lines, says how to join the two.
    void addFacts(Reading& reading) const;

private:
    std::optional<Nanos> m_latest;
    Nanos m_leastAsleep = Nanos::max();
    Nanos m_mostAsleep = Nanos::min();
};

} // namespace framelens::importers
