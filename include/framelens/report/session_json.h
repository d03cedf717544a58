#pragma once

#include "framelens/app/review.h"
#include "framelens/core/error.h"
#include "framelens/report/json.h"

// Scripts rely on these keys: add to them, but never rename one.
namespace framelens::report {

/// A recording that was excluded because it lacks the scene holds it with no length.
bool hasTime(const Scene& scene);

/// "X,Y,W,H" in pixels, as the command line takes it.
std::string areaText(const Area& area, Size picture);

Json sceneJson(const Scene& scene);
Json reviewJson(const Session& session, const app::Review& review);
Json summaryJson(const SessionSummary& summary);
Json problemJson(const Problem& problem);

} // namespace framelens::report
