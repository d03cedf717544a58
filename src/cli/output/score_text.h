#pragma once

#include "framelens/app/score.h"

#include <span>
#include <string>

namespace framelens::cli {

/// A row for each standing, with the points of its parts.
std::string rankingText(const app::Ranking& ranking);

/// The value, points and weight of each part.
std::string breakdownText(const app::Standing& standing);

/// The same for one run, or why it has no score.
std::string breakdownText(const app::Score& score, const app::Population& population);

std::string populationsText(std::span<const app::Population> pinned, const std::string& chosen);

} // namespace framelens::cli
