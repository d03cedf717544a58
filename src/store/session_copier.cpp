#include "src/store/session_copier.h"

#include <fmt/core.h>

namespace framelens::store {

SessionCopier::SessionCopier(Connection& model, std::string_view tableLeftOut)
    : m_sessions(describe(model, "sessions", "id")) {
    Query tables = model.query("SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c "
                               "WHERE t.type = 'table' AND c.name = 'session_id'");
    for (std::string name; tables.next(name);) {
        if (name != tableLeftOut) {
            m_parts.push_back(describe(model, name, "session_id"));
        }
    }
}

SessionCopier::Table SessionCopier::describe(Connection& model, const std::string& name,
                                             const std::string& key) {
    std::string columns = key;
    std::string places = "?";
    // Generated columns are not listed, and need no copying.
    Query others =
        model.query("SELECT name FROM pragma_table_info(?) WHERE name <> ?", {name, key});
    for (std::string column; others.next(column);) {
        columns += fmt::format(", [{}]", column);
        places += ", ?";
    }
    return {.select = fmt::format("SELECT {} FROM [{}] WHERE {} = ?", columns, name, key),
            .insert = fmt::format("INSERT INTO [{}] ({}) VALUES ({})", name, columns, places)};
}

SessionId SessionCopier::copy(Connection& from, SessionId id, Connection& to,
                              const Task& task) const {
    to.runScript("PRAGMA defer_foreign_keys = ON"); // So the tables may come in any order.
    const SessionId copied{to.insertRows(m_sessions.insert.c_str(), std::optional<SessionId>(),
                                         from.query(m_sessions.select.c_str(), {id}), task)};
    for (const Table& table : m_parts) {
        to.insertRows(table.insert.c_str(), copied, from.query(table.select.c_str(), {id}), task);
    }
    return copied;
}

} // namespace framelens::store
