#pragma once

#include "framelens/core/session.h"

namespace framelens::app {

/// For a session that has just got its video: gives the scenes of its session.json their times,
/// and warns of the parts of its folder that lie outside the video.
void fitPartsToVideo(Session& session);

} // namespace framelens::app
