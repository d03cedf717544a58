#pragma once

#include "src/importers/importer.h"
#include "src/importers/table/table_reader.h"

namespace framelens::importers {

/// What the columns of a table are. It has a frame time or a timestamp.
struct PlainColumns {
    std::optional<TimeColumn> frameTime;
    std::optional<TimeColumn> timestamp;
    std::optional<TimeColumn> draw;
    std::vector<Column> ignored;

    /// Those that are no counters, starting with the one that gives the frame times.
    std::vector<Column> taken() const;
};

Reading readPlainTable(TableReader& table, const PlainColumns& layout, Faults& faults);

/// Reads a table with a frame-time or timestamp column, and perhaps draw times and counters.
Reading readPlainTable(TableReader& table, Faults& faults);

} // namespace framelens::importers
