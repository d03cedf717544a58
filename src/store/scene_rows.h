#pragma once

#include "src/store/connection.h"

#include <functional>
#include <span>

namespace framelens::store {

/// These two replace all that the session has.
void writeScenes(Connection& db, SessionId id, std::span<const Scene> scenes);
void writeAreas(Connection& db, SessionId id, std::span<const Area> areas);

/// Hands over the scenes of the sessions from `first` to `last`, each session's in their order.
void readScenes(Connection& db, SessionId first, SessionId last,
                const std::function<void(SessionId, const Scene&)>& take);
std::vector<Area> readAreas(Connection& db, SessionId id);

} // namespace framelens::store
