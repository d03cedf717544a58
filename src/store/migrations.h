#pragma once

#include "src/store/connection.h"

#include <span>

namespace framelens::store {

inline constexpr int libraryApplicationId = 0x464C4E53; // "FLNS"
inline constexpr int bundleApplicationId = 0x464C4E42;  // "FLNB"

/// Script n takes a library from version n to n + 1.
using Migrations = std::span<const char* const>;
Migrations migrations();

/// The number of migrations.
int formatVersion();

/// Gives an empty file the tables that a library had at `version`.
void createSchema(Connection& db, int applicationId, int version);

/// Brings the tables of a library at `version` up to date, in the caller's transaction.
void upgradeSchema(Connection& db, int version);

enum class Backup { Keep, Skip };

/// Makes an empty file a library, and brings an older library up to date, leaving a copy of it as
/// FILE.format-N.backup. Any number of processes may do so at once. Throws Error, having written
/// nothing, for any other file, or if the copy cannot be made.
void migrate(Connection& db, Backup backup = Backup::Keep, Migrations scripts = migrations());

/// Throws Error if a newer FrameLens has migrated the file.
void refuseNewerLibrary(Connection& db);

} // namespace framelens::store
