#pragma once

#include "framelens/store/library.h"

#include <span>

// What every saved change to a session's annotations brings with it.
namespace framelens::app {

store::Summariser summariserOf(Session session);

/// Stores the missing thumbnails of the first and last frame of each scene that `session` does not
/// have yet. False if the video cannot give them; a scene keeps its times, so it is whole without.
bool trySaveThumbnails(store::Library& library, const Session& session,
                       std::span<const Scene> scenes);

/// Saves it, with the figures that it gives a session without a frame log.
void saveAnalysis(store::Library& library, SessionId id, const VideoAnalysis& analysis);

} // namespace framelens::app
