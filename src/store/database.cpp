#include "src/store/database.h"

#include "framelens/core/error.h"
#include "src/store/damage.h"
#include "src/store/migrations.h"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

namespace framelens::store {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxIdleConnections = 4;

Problem notADatabase(const fs::path& file) {
    return {.file = file,
            .cause = "This is not a FrameLens library, nor any SQLite database.",
            .remedy = "It was left as it is; choose another file."};
}

Problem damaged(const fs::path& file, const std::string& detail) {
    return {.file = file,
            .cause = "The library is damaged (" + detail + ").",
            .remedy = "Restore it from a backup, or import the captures into a new library."};
}

Problem problemOf(const fs::path& file, const SQLite::Exception& failure) {
    const auto problem = [&](std::string cause, std::string remedy) {
        return Problem{.file = file, .cause = std::move(cause), .remedy = std::move(remedy)};
    };
    const std::string detail = failure.what();
    switch (failure.getErrorCode() & 0xFF) {
    case SQLITE_NOTADB:
        return notADatabase(file);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR: // The statements are fixed, so a table or column has gone.
        return damaged(file, detail);
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return problem("The library or its folder is read-only.",
                       "Allow writing to both, or copy the library to another folder.");
    case SQLITE_CANTOPEN:
        return problem("The library cannot be opened.",
                       "Check that you may read and write both the file and its folder.");
    case SQLITE_FULL:
        return problem("The disk is full, so the change was not saved.",
                       "Free some space and try again.");
    case SQLITE_IOERR:
        return problem("The library could not be read or written, so nothing was changed.",
                       "Check that its disk works and is not full, and try again.");
    case SQLITE_BUSY:
        return problem("Another program has kept the library locked for minutes.",
                       "Close it or let it finish, and try again.");
    default:
        return problem("The library refused the request (" + detail + ").", "Nothing was changed.");
    }
}

fs::path preparedPath(const fs::path& given) {
    std::error_code error;
    // Absolute, so that SQLite reads no meaning into a name such as ":memory:".
    fs::path file = fs::absolute(given, error);
    const fs::file_status status = fs::status(file, error);
    if (!file.has_filename() || (fs::exists(status) && !fs::is_regular_file(status))) {
        throw Error({.file = given,
                     .cause = "A library is one ordinary file, and this path does not name one.",
                     .remedy = "Give a file name, such as library.framelens."});
    }
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (fs::file_size(file, error) == 1) {
        throw Error(notADatabase(file));
    }
    fs::create_directories(file.parent_path(), error);
    if (error) {
        throw Error({.file = file,
                     .cause = "The library's folder cannot be made: " + error.message() + ".",
                     .remedy = "Choose a place where you may write."});
    }
    return file;
}

} // namespace

Database::Database(const fs::path& file) : m_file(preparedPath(file)) {
    withConnection(migrate);
}

void Database::read(const Work& work) {
    transact(Transaction::Kind::Read, work, {});
}

void Database::write(const Work& work, const Task& task) {
    transact(Transaction::Kind::Write, work, task);
}

void Database::shrink() {
    withConnection([](Connection& db) { db.tryScript("PRAGMA wal_checkpoint(TRUNCATE)"); });
}

void Database::transact(Transaction::Kind kind, const Work& work, const Task& task) {
    withConnection([&](Connection& db) {
        Transaction transaction(db, kind, task);
        refuseNewerLibrary(db);
        work(db);
        transaction.commit();
    });
}

void Database::withConnection(const Work& work) {
    try {
        // One that fails is closed, so that nothing of the failure reaches the next call.
        std::unique_ptr<Connection> connection = takeConnection();
        work(*connection);
        giveBack(std::move(connection));
    } catch (const SQLite::Exception& failure) {
        throw Error(problemOf(m_file, failure));
    } catch (const Damage& damage) {
        throw Error(damaged(m_file, damage.what()));
    }
}

std::unique_ptr<Connection> Database::takeConnection() {
    if (const std::scoped_lock lock(m_mutex); !m_idle.empty()) {
        std::unique_ptr<Connection> connection = std::move(m_idle.back());
        m_idle.pop_back();
        return connection;
    }
    return std::make_unique<Connection>(m_file);
}

void Database::giveBack(std::unique_ptr<Connection> connection) {
    const std::scoped_lock lock(m_mutex);
    if (m_idle.size() < maxIdleConnections) {
        m_idle.push_back(std::move(connection));
    }
}

} // namespace framelens::store
