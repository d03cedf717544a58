#pragma once

#include "framelens/core/capture.h"
#include "src/importers/table/table_reader.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::importers {

/// A tool's column, by its key, and the counter that it becomes.
struct Sensor {
    std::string_view key;
    std::string_view counterName;
};

/// The unit that a name ends in: "%" for cpu_pct, "MB" for "Memory (MB)".
std::string unitOf(std::string_view name);

/// Keeps the readings that hold within `span`. Adds nothing if there are none, or if the
/// name is taken.
void addCounter(std::vector<Counter>& counters, std::string name, std::string unit,
                const Series& readings, TimeRange span);

/// Gathers a table's counter columns. A value is kept when it changes, and twice a second while
/// it does not, so that a steady sensor differs from one that has stopped.
class CounterLog {
public:
    /// The columns that `sensors` know. Tools write zeros for a sensor that they cannot read, so
    /// one that is never anything else is left out.
    static CounterLog ofSensors(const Header& header, std::span<const Sensor> sensors);

    /// Every named column but those `taken`. Columns that turn out to be text are left out.
    static CounterLog ofOtherColumns(const Header& header, std::span<const Column> taken);

    /// Keeps every reading, changed or not.
    void keepRepeats() { m_repeatAfter = {}; }

    void addRow(const TableReader& table);

    /// `rowTimes` holds the moment of each row that was added. It empties the log as it goes, so
    /// that a long one is never held twice.
    std::vector<Counter> finish(std::span<const Nanos> rowTimes, Faults& faults);

private:
    /// Rows in a run that have one value.
    struct Run {
        std::uint32_t firstRow = 0;
        std::uint32_t endRow = 0;
        double value = 0;
    };

    struct Track {
        Column column = 0;
        std::string name;
        std::vector<Run> runs;
        std::size_t numbers = 0;
        std::size_t unreadable = 0;
        LineNumber firstUnreadable = 0;
    };

    Series readingsOf(const Track& track, std::span<const Nanos> rowTimes) const;
    void addTrack(Column column, std::string_view name);

    std::vector<Track> m_tracks;
    std::uint32_t m_rows = 0;
    Nanos m_repeatAfter = std::chrono::milliseconds(500);
    bool m_zeroMeansAbsent = false;
};

} // namespace framelens::importers
