#pragma once

#include "src/importers/frames/frame_log.h"
#include "src/importers/table/table_reader.h"

#include <optional>
#include <span>

namespace framelens::importers {

/// PresentMon's time column. Its name and unit vary between versions and options, and ticks come
/// with no frequency, so the unit is found by comparing its steps with the frame times.
class PresentMonClock {
public:
    explicit PresentMonClock(const Header& header);

    /// This row's reading, in a unit that calibrate() will correct; else LoggedFrame::noClock.
    Nanos read(const TableReader& table);

    /// Turns every reading into nanoseconds, or removes them all if the column is of no use.
    /// Returns whether there is a clock.
    bool calibrate(std::span<FrameLog* const> logs, Faults& faults) const;

    ClockReadAt readAt() const { return m_readAt; }

    enum class Kind { Decimal, Ticks, Date };

private:
    std::optional<double> nanosPerUnit(std::span<FrameLog* const> logs) const;

    std::optional<Column> m_column;
    Kind m_kind = Kind::Decimal;
    ClockReadAt m_readAt = ClockReadAt::FrameEnd;
    int m_decimals = 0;
    bool m_rounded = false;
};

} // namespace framelens::importers
