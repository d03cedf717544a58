#pragma once

#include "src/store/connection.h"

#include <string>
#include <vector>

namespace framelens::store {

/// Copies sessions between files with every row that they have, knowing no table but `sessions`.
class SessionCopier {
public:
    /// Takes the tables and columns from `model`, a file that FrameLens has just made itself.
    explicit SessionCopier(Connection& model, std::string_view tableLeftOut = {});

    /// Returns the session's id in `to`, where a transaction must be open.
    SessionId copy(Connection& from, SessionId id, Connection& to, const Task& task) const;

private:
    struct Table {
        std::string select;
        std::string insert;
    };

    static Table describe(Connection& model, const std::string& name, const std::string& key);

    Table m_sessions;
    std::vector<Table> m_parts;
};

} // namespace framelens::store
