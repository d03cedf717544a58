#include "src/store/migrations.h"

#include "framelens/core/draft_file.h"
#include "framelens/core/error.h"
#include "src/store/damage.h"

#include <SQLiteCpp/Exception.h>
#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace framelens::store {
namespace {

namespace fs = std::filesystem;

constexpr const char* builtIn[] = {
#include "migrations.inc"

};
constexpr int currentVersion = static_cast<int>(std::size(builtIn));

[[noreturn]] void refuse(Connection& db, std::string cause, std::string remedy) {
    std::error_code noLog;
    if (fs::file_size(db.file().string() + "-wal", noLog) > 0 && !noLog) {
        db.leaveLogAlone();
    }
    throw Error({.file = db.file(), .cause = std::move(cause), .remedy = std::move(remedy)});
}

int storedVersion(Connection& db) {
    return db.value<int>("PRAGMA user_version").value_or(0);
}

void refuseNewerThan(int newest, Connection& db) {
    if (const int version = storedVersion(db); version > newest) {
        refuse(db,
               fmt::format("This library was written by a newer FrameLens: its format is {}, and "
                           "this one reads up to {}.",
                           version, newest),
               "It was left as it is; update FrameLens or choose another file.");
    }
}

/// 0 for a database with nothing in it.
int versionOfLibrary(Connection& db, int newest) {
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
    refuseNewerThan(newest, db);
    requireIntact(version > 0, "no format version");
    return version;
}

bool isUpToDate(Connection& db, int newest) {
    const Transaction reading(db, Transaction::Kind::Read);
    return versionOfLibrary(db, newest) == newest;
}

void upgrade(Connection& db, int applicationId, int from, Migrations scripts) {
    for (const char* script : scripts.subspan(from)) {
        db.runScript(script);
    }
    const std::string stamp = fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                          applicationId, scripts.size());
    db.runScript(stamp.c_str());
}

/// Never that of an earlier backup.
fs::path backupName(const fs::path& library, int version) {
    fs::path name = fmt::format("{}.format-{}.backup", library.string(), version);
    std::error_code ignored;
    for (int number = 2; fs::exists(name, ignored); ++number) {
        name = fmt::format("{}.format-{}.backup-{}", library.string(), version, number);
    }
    return name;
}

/// Copies what is committed, so the caller must hold the lock that keeps writers out.
void backUp(const fs::path& library, int version) {
    try {
        DraftFile draft(backupName(library, version));
        Connection(library, Connection::Access::Read).copyTo(draft.path());
        draft.commit();
    } catch (const SQLite::Exception& failure) {
        if (!isDiskFailure(failure)) {
            throw;
        }
        throw Error({.file = library,
                     .cause = fmt::format("The library has an older format, and was left as it "
                                          "is, because it cannot be backed up first ({}).",
                                          failure.what()),
                     .remedy = "Make room for a copy of it in its folder."});
    }
}

} // namespace

Migrations migrations() {
    return builtIn;
}

int formatVersion() {
    return currentVersion;
}

void createSchema(Connection& db, int applicationId, int version) {
    upgrade(db, applicationId, 0, migrations().first(std::min(version, currentVersion)));
}

void upgradeSchema(Connection& db, int version) {
    upgrade(db, libraryApplicationId, version, migrations());
}

void refuseNewerLibrary(Connection& db) {
    refuseNewerThan(currentVersion, db);
}

void migrate(Connection& db, Backup backup, Migrations scripts) {
    const auto newest = static_cast<int>(scripts.size());
    if (isUpToDate(db, newest)) {
        return;
    }
    // Neither can be set in a transaction, and auto_vacuum only before the first page is written.
    db.runPatiently("PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL");

    Transaction writing(db, Transaction::Kind::Write);
    // Asked again, since another process may have done the work while this one waited.
    const int version = versionOfLibrary(db, newest);
    upgrade(db, libraryApplicationId, version, scripts);
    // Last, so that a migration that keeps failing does not fill the disk with backups.
    if (backup == Backup::Keep && version > 0 && version < newest) {
        backUp(db.file(), version);
    }
    writing.commit();
}

} // namespace framelens::store
