#pragma once

#include "framelens/app/review.h"
#include "src/cli/output/json.h"

// Scripts rely on these keys: add to them, but never rename one.
namespace framelens::cli {

Json reviewJson(const Session& session, const app::Review& review);
Json summaryJson(const SessionSummary& summary);
Json sceneJson(const Scene& scene);

} // namespace framelens::cli
