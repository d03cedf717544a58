#pragma once

#include "src/importers/importer.h"
#include "src/importers/table/table_reader.h"

namespace framelens::importers {

/// Reads a table with a frame-time or timestamp column, and perhaps draw times and counters.
Reading readPlainTable(TableReader& table, Faults& faults);

} // namespace framelens::importers
