#include "src/store/migrations.h"

#include "framelens/core/error.h"
#include "src/store/damage.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace framelens::store {
namespace {

/// Script n takes a library from version n to n + 1.
constexpr const char* migrations[] = {
#include "migrations.inc"
};
constexpr int currentVersion = static_cast<int>(std::size(migrations));

[[noreturn]] void refuse(Connection& db, std::string cause, std::string remedy) {
    std::error_code noLog;
    if (std::filesystem::file_size(db.file().string() + "-wal", noLog) > 0 && !noLog) {
        db.leaveLogAlone();
    }
    throw Error({.file = db.file(), .cause = std::move(cause), .remedy = std::move(remedy)});
}

int storedVersion(Connection& db) {
    return db.value<int>("PRAGMA user_version").value_or(0);
}

/// 0 for a database with nothing in it.
int versionOfLibrary(Connection& db) {
    const int owner = db.value<int>("PRAGMA application_id").value_or(0);
    const int version = storedVersion(db);
    if (owner == 0 && version == 0 && db.value<int>("SELECT count(*) FROM sqlite_master") == 0) {
        return 0;
    }
    if (owner == bundleApplicationId) {
        refuse(db, "This is a bundle, not a library.", "Import it into a library.");
    }
    if (owner != libraryApplicationId) {
        refuse(db, "This is another program's database, not a FrameLens library.",
               "It was left as it is; choose another file.");
    }
    refuseNewerLibrary(db);
    requireIntact(version > 0, "no format version");
    return version;
}

bool isUpToDate(Connection& db) {
    const Transaction reading(db, Transaction::Kind::Read);
    return versionOfLibrary(db) == currentVersion;
}

void upgrade(Connection& db, int applicationId, int from, int to) {
    for (int version = from; version < to; ++version) {
        db.runScript(migrations[version]);
    }
    const std::string stamp =
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, to);
    db.runScript(stamp.c_str());
}

} // namespace

int formatVersion() {
    return currentVersion;
}

void createSchema(Connection& db, int applicationId, int version) {
    upgrade(db, applicationId, 0, std::min(version, currentVersion));
}

void refuseNewerLibrary(Connection& db) {
    if (const int version = storedVersion(db); version > currentVersion) {
        refuse(db,
               fmt::format("This library was written by a newer FrameLens: its format is {}, and "
                           "this one reads up to {}.",
                           version, currentVersion),
               "It was left as it is; update FrameLens or choose another file.");
    }
}

void migrate(Connection& db) {
    if (isUpToDate(db)) {
        return;
    }
    // Neither can be set in a transaction, and auto_vacuum only before the first page is written.
    db.runPatiently("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL");

    Transaction writing(db, Transaction::Kind::Write);
    // Asked again, since another process may have done the work while this one waited.
    upgrade(db, libraryApplicationId, versionOfLibrary(db), currentVersion);
    writing.commit();
}

} // namespace framelens::store
