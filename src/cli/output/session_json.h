#pragma once

#include "framelens/app/review.h"
#include "framelens/core/error.h"
#include "src/cli/output/json.h"

// Scripts rely on these keys: add to them, but never rename one.
namespace framelens::cli {

Json reviewJson(const Session& session, const app::Review& review);
Json summaryJson(const SessionSummary& summary);
Json problemJson(const Problem& problem);

} // namespace framelens::cli
