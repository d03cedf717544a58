#pragma once

#include "src/store/connection.h"

namespace framelens::store {

/// Brings everything that names a frame of the video from one index of it to a better one. Scenes
/// keep their pictures and thumbnails; the rest of earlier analyses goes if frame numbers moved.
void followNewIndex(Connection& db, SessionId id, const VideoIndex& from, const VideoIndex& to);

} // namespace framelens::store
