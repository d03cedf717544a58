#pragma once

#include "framelens/app/compare.h"

#include <span>
#include <string>

namespace framelens::cli {

/// The title, then each candidate's headline and table.
std::string comparisonsText(std::span<const app::Comparison> comparisons);

/// A row's quantity in every stored version.
struct Trend {
    const app::Row* row = nullptr;
    std::vector<app::TrendPoint> points;
    std::string baseline; ///< The version that the others are measured from.
};

/// In percent of the baseline version's median; none if that is 0.
std::optional<double> driftOf(const Trend& trend, const app::TrendPoint& point);

std::string trendText(const Trend& trend);

} // namespace framelens::cli
