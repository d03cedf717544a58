#pragma once

#include "src/store/connection.h"

// Sessions that have only some of their screenshots; see `excerptFact`.
namespace framelens::store {

/// Gives `target`, which has none, the screenshots of `source` that are on show during `range`,
/// and marks it as an excerpt. Returns how many they are.
std::size_t copyExcerpt(Connection& from, SessionId source, Connection& to, SessionId target,
                        TimeRange range, const Task& task);

/// Adds the screenshots that a session lacks from the whole of it.
void completeExcerpt(Connection& db, SessionId id, const SessionContent& whole, const Task& task);

/// For two copies of one session: `target` gains the screenshots that it lacks, and the view if
/// `source` is an excerpt.
void shareExcerpt(Connection& from, SessionId source, Connection& to, SessionId target,
                  const Task& task);

} // namespace framelens::store
