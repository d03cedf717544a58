#pragma once

#include "framelens/app/review.h"
#include "framelens/metrics/envelope.h"
#include "ui/charts/time_scale.h"
#include "ui/charts/track_content.h"

// What the FPS pane's three tracks show. The review must have a timeline, and outlive the result.
namespace framelens::ui {

TrackContent fpsContent(const app::Review& review, const TimeScale& scale);
TrackContent jankContent(const app::Review& review, const TimeScale& scale);
TrackContent frameTimeContent(const app::Review& review, const metrics::FrameEnvelope& envelope,
                              const TimeScale& scale);

/// The frame rate against the refresh rate, for above other tracks.
TrackContent fpsReferenceContent(const app::Review& review, const TimeScale& scale);

/// The shading of idle, excluded and lost time, for a track under the one that names them.
std::vector<Stretches> unnamedStretches(const metrics::Timeline& timeline);

} // namespace framelens::ui
