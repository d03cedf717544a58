#pragma once

#include "framelens/core/figures.h"
#include "src/store/connection.h"

namespace framelens::store {

/// By their frames.
std::vector<SceneLoad> readLoads(Connection& db, SessionId id);

/// Replaces any of the same frames.
void writeLoad(Connection& db, SessionId id, const SceneLoad& load);

void eraseLoads(Connection& db, SessionId id);

/// Leaves those of a session without a video, which has no scenes.
void eraseLoadsWithoutScene(Connection& db, SessionId id);

/// Both sessions must number their frames alike.
void copyMissingLoads(Connection& from, SessionId source, Connection& to, SessionId target);

} // namespace framelens::store
