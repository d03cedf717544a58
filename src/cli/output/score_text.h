#pragma once

#include "framelens/app/score.h"

#include <span>
#include <string>

namespace framelens::cli {

/// A row for each standing, with the points of its parts.
std::string rankingText(const app::Ranking& ranking);

/// The value, points and weight of each part.
std::string breakdownText(const app::Standing& standing);

std::string populationsText(std::span<const app::Population> pinned, const std::string& chosen);

} // namespace framelens::cli
