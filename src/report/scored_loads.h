#pragma once

#include "framelens/app/score.h"

#include <optional>
#include <vector>

namespace framelens::report {

struct ScoredLoad {
    std::string name;
    const Scene* scene = nullptr; ///< Null for a filmstrip or a trace. In the record, like `load`.
    const SceneLoad* load = nullptr;
    std::optional<app::Score> score; ///< None without a population.

    /// Of any of metrics::loadQuantities().
    std::optional<double> valueOf(std::string_view key) const;
};

/// The current loads of the scenes that count: neither excluded nor doubtful.
std::vector<ScoredLoad> scoredLoadsOf(const SessionRecord& record,
                                      const app::Population* population);

/// Whole sentences on a score's population, and on what it lacks.
std::string scoreRemark(const ScoredLoad& load, const app::Population* population);

std::optional<double> valueIn(const SummaryMetrics& values, std::string_view key);

} // namespace framelens::report
