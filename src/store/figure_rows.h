#pragma once

#include "framelens/store/library.h"
#include "src/store/connection.h"

// What measuring a session gave: its metrics, their conditions and its markers' metrics.
namespace framelens::store {

/// Replaces all of a session's figures.
void writeFigures(Connection& db, SessionId id, const Figures& figures);

/// Brings the figures from `before` to `after`, measuring only what that change makes unknown.
void updateFigures(Connection& db, SessionId id, const Annotations& before,
                   const Annotations& after, const Summariser& summarise);

SessionRecord readRecord(Connection& db, SessionId id);
std::vector<SessionId> readOutdatedSummaries(Connection& db);

} // namespace framelens::store
