#pragma once

#include "framelens/app/compare.h"
#include "framelens/report/json.h"

#include <span>

namespace framelens::report {

/// What `compare --json` prints. Rows are worst first for each candidate, but those of markers
/// come last, so that the first row with a metric's key is the whole session's.
/// Scripts rely on these keys: add to them, but never rename one.
Json comparisonJson(std::span<const app::Comparison> comparisons);

} // namespace framelens::report
