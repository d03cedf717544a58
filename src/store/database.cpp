#include "src/store/database.h"

#include "framelens/core/error.h"
#include "src/store/damage.h"
#include "src/store/migrations.h"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>
#include <unistd.h>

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
            .remedy =
                "Restore it from a backup. Or keep a copy of it, save the sessions that still "
                "open with \"framelens export\", and import those into a new library."};
}

Problem readOnly(const fs::path& file) {
    return {.file = file,
            .cause = "The library or its folder is read-only, so changes cannot be saved.",
            .remedy = "Allow writing to both, or copy the library to another folder."};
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
        return readOnly(file);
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

bool isWriteProtected(const fs::path& file) {
    std::error_code absent;
    const fs::path real = fs::canonical(file, absent);
    return !absent &&
           (::access(real.c_str(), W_OK) != 0 || ::access(real.parent_path().c_str(), W_OK) != 0);
}

/// Even reading takes 32 kB for SQLite's shared memory.
bool isOnFullDisk(const fs::path& file) {
    constexpr std::uintmax_t leastRoom = 1 << 16;
    std::error_code error;
    return fs::file_size(file, error) > 0 && !error && fs::space(file, error).available < leastRoom;
}

} // namespace

Database::Database(const fs::path& file) : m_file(preparedPath(file)) {
    if (isWriteProtected(m_file)) {
        openSnapshot(readOnly(m_file));
        return;
    }
    try {
        withConnection([](Connection& db) { migrate(db); });
    } catch (const Error&) {
        if (!isOnFullDisk(m_file)) {
            throw;
        }
        openSnapshot({.file = m_file,
                      .cause = "The library's disk is full, so changes cannot be saved.",
                      .remedy = "Free some space, and open the library again."});
    }
}

void Database::openSnapshot(Problem why) {
    m_whyReadOnly = std::move(why);
    m_snapshot.emplace(m_file);
    withConnection([](Connection& db) { migrate(db, Backup::Skip); });
}

void Database::read(const Work& work) {
    transact(Transaction::Kind::Read, work, {});
}

void Database::write(const Work& work, const Task& task) {
    if (m_whyReadOnly) {
        throw Error(*m_whyReadOnly);
    }
    transact(Transaction::Kind::Write, work, task);
}

void Database::writeDerived(const Work& work) {
    transact(Transaction::Kind::Write, work, {});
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
    return std::make_unique<Connection>(m_file, Connection::Access::Create,
                                        m_snapshot ? m_snapshot->file() : fs::path());
}

void Database::giveBack(std::unique_ptr<Connection> connection) {
    const std::scoped_lock lock(m_mutex);
    if (m_idle.size() < maxIdleConnections) {
        m_idle.push_back(std::move(connection));
    }
}

} // namespace framelens::store
