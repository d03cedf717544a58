#include "src/store/counter_rows.h"

#include "src/store/damage.h"

namespace framelens::store {

void packSeries(Columns& columns, const std::string& prefix, const Series& series,
                const Task& task) {
    columns.put(prefix + "times", series.times, task);
    columns.put(prefix + "values", series.values, task);
}

Series unpackSeries(const Columns& columns, const std::string& prefix) {
    Series series{columns.get<Nanos>(prefix + "times"), columns.get<double>(prefix + "values")};
    requireIntact(series.times.size() == series.values.size(), unevenColumns);
    return series;
}

std::string counterPrefix(std::size_t position) {
    return "counter/" + std::to_string(position) + "/";
}

void insertCounters(Connection& db, SessionId id, const std::vector<Counter>& counters) {
    for (std::size_t i = 0; i < counters.size(); ++i) {
        db.run("INSERT INTO counters (session_id, position, name, unit) VALUES (?, ?, ?, ?)",
               {id, i, counters[i].name, counters[i].unit});
    }
}

std::vector<Counter> readCounters(Connection& db, SessionId id, const Columns& columns) {
    Query rows = db.query(
        "SELECT position, name, unit FROM counters WHERE session_id = ? ORDER BY position", {id});
    std::vector<Counter> counters;
    std::int64_t position = 0;
    for (Counter row; rows.next(position, row.name, row.unit);) {
        counters.emplace_back(row).readings = unpackSeries(columns, counterPrefix(position));
    }
    return counters;
}

} // namespace framelens::store
