#pragma once

#include "framelens/app/review.h"

#include <span>
#include <string>

namespace framelens::cli {

std::string reviewText(const Session& session, const app::Review& review);

/// A line for each session; nothing if there are none.
std::string summariesText(std::span<const SessionSummary> summaries);

} // namespace framelens::cli
