#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace SQLite {
class Database;
class Exception;
class Statement;
} // namespace SQLite

namespace framelens::store {

/// What a `?` in a statement stands for.
struct Argument {
    Argument(std::integral auto number) : value(static_cast<std::int64_t>(number)) {}
    Argument(double number) : value(number) {}
    Argument(Nanos time) : value(static_cast<std::int64_t>(time.count())) {}
    Argument(SessionId id) : value(static_cast<std::int64_t>(id)) {}
    Argument(std::string_view text) : value(text) {}
    Argument(const std::string& text) : value(std::string_view(text)) {}
    Argument(const Bytes& blob) : value(&blob) {}

    template <typename T>
    Argument(const std::optional<T>& maybe) {
        if (maybe) {
            value = Argument(*maybe).value;
        }
    }

    std::variant<std::monostate, std::int64_t, double, std::string_view, const Bytes*> value;
};

using Arguments = std::initializer_list<Argument>;

/// The rows that a statement gives.
class Query {
public:
    Query(SQLite::Database& database, const char* sql, Arguments arguments);
    ~Query();
    Query(const Query&) = delete;
    Query& operator=(const Query&) = delete;

    /// Reads the next row into `fields`, left to right; false when there is none.
    /// Throws Damage if a value is of another type.
    template <typename... Fields>
    bool next(Fields&... fields) {
        if (!step()) {
            return false;
        }
        [[maybe_unused]] int column = 0;
        (read(column++, fields), ...);
        return true;
    }

private:
    friend class Connection;

    bool step();
    bool isNull(int column) const;
    void read(int column, std::int64_t& field) const;
    void read(int column, int& field) const;
    void read(int column, bool& field) const;
    void read(int column, double& field) const;
    void read(int column, Nanos& field) const;
    void read(int column, SessionId& field) const;
    void read(int column, Profile& field) const;
    void read(int column, DedupMode& field) const;
    void read(int column, DropVerdict& field) const;
    void read(int column, VideoAlignment& field) const;
    void read(int column, std::string& field) const;
    void read(int column, std::filesystem::path& field) const;
    void read(int column, Bytes& field) const;

    template <typename T>
    void read(int column, std::optional<T>& field) const {
        field.reset();
        if (!isNull(column)) {
            read(column, field.emplace());
        }
    }

    std::unique_ptr<SQLite::Statement> m_statement;
};

/// One SQLite connection, for one thread at a time. Failures are thrown as SQLite::Exception.
class Connection {
public:
    enum class Access { Read, Create };

    /// With `copy`, that file is opened in the place of `file`.
    explicit Connection(const std::filesystem::path& file, Access access = Access::Create,
                        const std::filesystem::path& copy = {});
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    const std::filesystem::path& file() const { return m_file; }

    Query query(const char* sql, Arguments arguments = {});
    void run(const char* sql, Arguments arguments = {});

    /// Runs an INSERT and returns the new row's id.
    std::int64_t insert(const char* sql, Arguments arguments);

    /// Runs an INSERT for each of `rows`, with `key` in place of its first value and the others as
    /// they are. Returns the last new row's id.
    std::int64_t insertRows(const char* sql, const Argument& key, Query&& rows,
                            const Task& task = {});

    /// The first value of the first row, if there is one.
    template <typename T>
    std::optional<T> value(const char* sql, Arguments arguments = {}) {
        std::optional<T> result;
        query(sql, arguments).next(result);
        return result;
    }

    /// Runs any number of statements that take no arguments.
    void runScript(const char* sql);

    /// Runs a script, again and again for as long as another connection is in its way.
    void runPatiently(const char* sql, const Task& task = {});

    /// Runs a script that may fail without harm.
    void tryScript(const char* sql) noexcept;

    /// Copies all that is committed into an empty file.
    void copyTo(const std::filesystem::path& file);

    /// Stops SQLite from copying a pending write-ahead log into the file when this closes.
    void leaveLogAlone();

private:
    std::filesystem::path m_file;
    std::unique_ptr<SQLite::Database> m_database;
};

/// Whether a file could not be made or filled, and not what a file holds is at fault.
bool isDiskFailure(const SQLite::Exception& failure);

/// Rolls back unless it is committed.
class Transaction {
public:
    enum class Kind { Read, Write };

    /// Takes its lock at once, so that no statement inside it has to wait.
    Transaction(Connection& connection, Kind kind, const Task& task = {});
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit();

private:
    Connection* m_connection; ///< Null once committed.
};

} // namespace framelens::store
