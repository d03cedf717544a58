#pragma once

#include "framelens/app/compare.h"

#include <span>
#include <string>

// Scripts rely on these columns: add to them, but never rename one.
namespace framelens::report {

/// A row for each metric of each session, marker and scene, and for each note and warning.
/// `population` may be null.
std::string sessionsCsv(const app::Side& sessions, const app::Population* population,
                        const Task& task);

/// A row for each of the comparisons' rows, then for each warning and each run's settings.
std::string comparisonCsv(std::span<const app::Comparison> comparisons);

} // namespace framelens::report
