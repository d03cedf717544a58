#include "src/store/connection.h"

#include "src/store/damage.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <chrono>
#include <thread>
#include <utility>

namespace framelens::store {
namespace {

/// How long SQLite itself waits for a lock; a stop request is noticed between such waits.
constexpr int busyTimeoutMs = 100;
constexpr std::chrono::minutes patience{5};

struct Binder {
    SQLite::Statement& statement;
    int index;

    void operator()(std::monostate) const { statement.bind(index); }
    void operator()(std::int64_t number) const { statement.bind(index, number); }
    void operator()(double number) const { statement.bind(index, number); }
    void operator()(std::string_view text) const { statement.bind(index, std::string(text)); }
    void operator()(const Bytes* blob) const {
        // A null pointer would bind NULL, not an empty blob.
        const void* data = blob->empty() ? static_cast<const void*>("") : blob->data();
        statement.bind(index, data, static_cast<int>(blob->size()));
    }
};

SQLite::Column typed(const SQLite::Statement& statement, int index, int type) {
    SQLite::Column column = statement.getColumn(index);
    if (column.getType() != type) {
        throw Damage(std::string("a value of the wrong type in ") + statement.getColumnName(index));
    }
    return column;
}

void bindAsItIs(SQLite::Statement& statement, int index, const SQLite::Column& column) {
    switch (column.getType()) {
    case SQLITE_INTEGER:
        return statement.bind(index, static_cast<std::int64_t>(column.getInt64()));
    case SQLITE_FLOAT:
        return statement.bind(index, column.getDouble());
    case SQLITE_TEXT:
        return statement.bind(index, column.getString());
    case SQLITE_BLOB:
        return statement.bind(
            index, column.getBytes() == 0 ? static_cast<const void*>("") : column.getBlob(),
            column.getBytes());
    default:
        return statement.bind(index);
    }
}

template <typename T>
T known(std::optional<T> value) {
    requireIntact(value.has_value(), "an unknown name for a setting");
    return *value;
}

} // namespace

Query::Query(SQLite::Database& database, const char* sql, Arguments arguments)
    : m_statement(std::make_unique<SQLite::Statement>(database, sql)) {
    int index = 0;
    for (const Argument& argument : arguments) {
        std::visit(Binder{*m_statement, ++index}, argument.value);
    }
}

Query::~Query() = default;

bool Query::step() {
    return m_statement->executeStep();
}

bool Query::isNull(int column) const {
    return m_statement->isColumnNull(column);
}

void Query::read(int column, std::int64_t& field) const {
    field = typed(*m_statement, column, SQLITE_INTEGER).getInt64();
}

void Query::read(int column, int& field) const {
    const std::int64_t number = typed(*m_statement, column, SQLITE_INTEGER).getInt64();
    requireIntact(std::in_range<int>(number), "a number out of range");
    field = static_cast<int>(number);
}

void Query::read(int column, bool& field) const {
    field = typed(*m_statement, column, SQLITE_INTEGER).getInt64() != 0;
}

void Query::read(int column, double& field) const {
    field = typed(*m_statement, column, SQLITE_FLOAT).getDouble();
}

void Query::read(int column, Nanos& field) const {
    field = Nanos{typed(*m_statement, column, SQLITE_INTEGER).getInt64()};
}

void Query::read(int column, SessionId& field) const {
    field = SessionId{typed(*m_statement, column, SQLITE_INTEGER).getInt64()};
}

void Query::read(int column, Profile& field) const {
    field = known(profileNamed(typed(*m_statement, column, SQLITE_TEXT).getText()));
}

void Query::read(int column, DropVerdict& field) const {
    field = known(dropVerdictNamed(typed(*m_statement, column, SQLITE_TEXT).getText()));
}

void Query::read(int column, VideoAlignment& field) const {
    field = known(videoAlignmentNamed(typed(*m_statement, column, SQLITE_TEXT).getText()));
}

void Query::read(int column, DedupMode& field) const {
    field = known(dedupModeNamed(typed(*m_statement, column, SQLITE_TEXT).getText()));
}

void Query::read(int column, std::string& field) const {
    field = typed(*m_statement, column, SQLITE_TEXT).getString();
}

void Query::read(int column, std::filesystem::path& field) const {
    field = typed(*m_statement, column, SQLITE_TEXT).getString();
}

void Query::read(int column, Bytes& field) const {
    const SQLite::Column blob = typed(*m_statement, column, SQLITE_BLOB);
    const auto* data = static_cast<const std::uint8_t*>(blob.getBlob());
    field.assign(data, data + blob.getBytes());
}

Connection::Connection(const std::filesystem::path& file, Access access,
                       const std::filesystem::path& copy)
    : m_file(file),
      m_database(std::make_unique<SQLite::Database>(
          (copy.empty() ? file : copy).string(),
          (access == Access::Read ? SQLITE_OPEN_READONLY
                                  : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE) |
              SQLITE_OPEN_NOMUTEX,
          busyTimeoutMs)) {
    runPatiently("PRAGMA foreign_keys = ON;"
                 "PRAGMA secure_delete = FAST;"
                 "PRAGMA journal_size_limit = 16777216;");
}

Connection::~Connection() = default;

Query Connection::query(const char* sql, Arguments arguments) {
    return {*m_database, sql, arguments};
}

void Connection::run(const char* sql, Arguments arguments) {
    query(sql, arguments).next();
}

std::int64_t Connection::insert(const char* sql, Arguments arguments) {
    run(sql, arguments);
    return m_database->getLastInsertRowid();
}

std::int64_t Connection::insertRows(const char* sql, const Argument& key, Query&& rows,
                                    const Task& task) {
    SQLite::Statement statement(*m_database, sql);
    std::visit(Binder{statement, 1}, key.value);
    while (rows.step()) {
        task.checkpoint();
        for (int column = 1; column < rows.m_statement->getColumnCount(); ++column) {
            bindAsItIs(statement, column + 1, rows.m_statement->getColumn(column));
        }
        statement.exec();
        statement.reset();
    }
    return m_database->getLastInsertRowid();
}

void Connection::runScript(const char* sql) {
    m_database->exec(sql);
}

void Connection::runPatiently(const char* sql, const Task& task) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    int result = m_database->tryExec(sql);
    while (result == SQLITE_BUSY && std::chrono::steady_clock::now() < deadline) {
        task.checkpoint();
        // Some statements, such as the switch to WAL, fail at once whatever the busy timeout.
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        result = m_database->tryExec(sql);
    }
    m_database->check(result);
}

void Connection::tryScript(const char* sql) noexcept {
    m_database->tryExec(sql);
}

void Connection::copyTo(const std::filesystem::path& file) {
    const Connection target(file);
    SQLite::Backup backup(*target.m_database, *m_database);
    if (const int result = backup.executeStep(); result != SQLITE_DONE) {
        throw SQLite::Exception(sqlite3_errstr(result), result);
    }
}

void Connection::leaveLogAlone() {
    sqlite3_db_config(m_database->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

bool isDiskFailure(const SQLite::Exception& failure) {
    const int code = failure.getErrorCode() & 0xFF;
    return code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_CANTOPEN;
}

Transaction::Transaction(Connection& connection, Kind kind, const Task& task)
    : m_connection(&connection) {
    if (kind == Kind::Write) {
        connection.runPatiently("BEGIN IMMEDIATE", task);
        return;
    }
    connection.runScript("BEGIN");
    try {
        connection.runPatiently("PRAGMA schema_version", task); // The first read takes the lock.
    } catch (...) {
        connection.tryScript("ROLLBACK");
        throw;
    }
}

Transaction::~Transaction() {
    if (m_connection != nullptr) {
        m_connection->tryScript("ROLLBACK");
    }
}

void Transaction::commit() {
    m_connection->runPatiently("COMMIT");
    m_connection = nullptr;
}

} // namespace framelens::store
