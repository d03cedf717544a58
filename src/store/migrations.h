#pragma once

#include "src/store/connection.h"

namespace framelens::store {

/// Makes an empty file a library, and brings an older library up to date. Any number of processes
/// may do so at once. Throws Error, having written nothing, for any other file.
void migrate(Connection& db);

/// Throws Error if a newer FrameLens has migrated the file.
void refuseNewerLibrary(Connection& db);

} // namespace framelens::store
