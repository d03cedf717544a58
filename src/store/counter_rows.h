#pragma once

#include "src/store/columns.h"

// Series and counters, of a capture or of a session without one.
namespace framelens::store {

inline constexpr const char* unevenColumns = "columns that belong together differ in length";

void packSeries(Columns& columns, const std::string& prefix, const Series& series,
                const Task& task);
Series unpackSeries(const Columns& columns, const std::string& prefix);

/// Where the readings of a counter are to be packed.
std::string counterPrefix(std::size_t position);

/// Writes their names and units.
void insertCounters(Connection& db, SessionId id, const std::vector<Counter>& counters);
std::vector<Counter> readCounters(Connection& db, SessionId id, const Columns& columns);

} // namespace framelens::store
