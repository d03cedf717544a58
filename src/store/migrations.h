#pragma once

#include "src/store/connection.h"

namespace framelens::store {

inline constexpr int libraryApplicationId = 0x464C4E53; // "FLNS"
inline constexpr int bundleApplicationId = 0x464C4E42;  // "FLNB"

/// The number of migrations.
int formatVersion();

/// Gives an empty file the tables that a library had at `version`.
void createSchema(Connection& db, int applicationId, int version);

/// Makes an empty file a library, and brings an older library up to date. Any number of processes
/// may do so at once. Throws Error, having written nothing, for any other file.
void migrate(Connection& db);

/// Throws Error if a newer FrameLens has migrated the file.
void refuseNewerLibrary(Connection& db);

} // namespace framelens::store
