#include "src/store/columns.h"

#include "src/store/damage.h"

namespace framelens::store {

Columns Columns::read(Connection& db, SessionId id, const std::string& prefix) {
    Query rows = db.query("SELECT substr(column_name, ?), data FROM chunks "
                          "WHERE session_id = ? AND column_name GLOB ? "
                          "ORDER BY column_name, position",
                          {prefix.size() + 1, id, prefix + "*"});
    Columns columns;
    std::string name;
    for (Bytes data; rows.next(name, data);) {
        columns.m_chunks[name].push_back(data);
    }
    return columns;
}

void Columns::erase(Connection& db, SessionId id, const std::string& prefix) {
    db.run("DELETE FROM chunks WHERE session_id = ? AND column_name GLOB ?", {id, prefix + "*"});
}

void Columns::write(Connection& db, SessionId id, const std::string& prefix,
                    const Task& task) const {
    for (const auto& [name, chunks] : m_chunks) {
        for (std::size_t position = 0; position < chunks.size(); ++position) {
            task.checkpoint();
            db.run("INSERT INTO chunks (session_id, column_name, position, data) "
                   "VALUES (?, ?, ?, ?)",
                   {id, prefix + name, position, chunks[position]});
        }
    }
}

const Chunks& Columns::chunksOf(const std::string& name) const {
    const auto found = m_chunks.find(name);
    if (found == m_chunks.end()) {
        throw Damage("the column " + name + " is missing");
    }
    return found->second;
}

} // namespace framelens::store
