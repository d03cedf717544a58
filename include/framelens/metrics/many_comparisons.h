#pragma once

#include "framelens/core/task.h"

#include <cstddef>
#include <span>
#include <vector>

// Among twenty metrics one is likely to look different by chance. This allows for that.
namespace framelens::metrics {

/// One metric's values on both sides.
struct Sample {
    std::vector<double> values; ///< The baseline's, then the candidate's; neither may be empty.
    std::size_t baselineCount = 0;
    /// For each value, the number of the run that gave it: small, not repeated in a sample, and
    /// the same in every sample that the run has a part in.
    std::vector<std::size_t> runs;
};

/// For each sample, the chance that equal sides differ this much, by rank or by mean, in it or in
/// any less striking one (Westfall and Young's step-down). Whole runs change sides, so metrics that
/// move together count as about one. The same samples always give the same result.
std::vector<double> adjustedPValues(std::span<const Sample> samples, const Task& task = {});

} // namespace framelens::metrics
