#pragma once

#include "framelens/core/error.h"
#include "framelens/core/figures.h"
#include "framelens/core/task.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace framelens::store {
class Library;
}

// AppSpeedXray's Performance Score. It says where a run stands among others, so it means nothing
// without the name of its population.
namespace framelens::app {

/// The name of the population of every run that the library holds now.
inline constexpr std::string_view wholeLibrary = "library";
inline constexpr int fewestRunsForScore = 5;

/// Confirmed scenes, confident proposals, filmstrips and traces.
struct Population {
    std::string name;     ///< `wholeLibrary`, a query, or the name that it was pinned under.
    std::string pinnedAt; ///< UTC; empty if it follows the library.
    int runs = 0;
    /// Of each of the five parts, sorted; a run that lacks a part adds nothing to it.
    std::map<std::string, std::vector<double>, std::less<>> values;
    std::vector<Problem> warnings; ///< Runs that could not be measured.
};

/// A pinned population, `wholeLibrary` or a query; empty for the library's chosen one. Measures
/// the loads that are missing. Throws Error.
Population populationNamed(store::Library& library, const std::string& name, const Task& task = {});

struct ScorePart {
    std::string key;
    double weight = 0;
    std::optional<double> value;
    std::optional<double> points; ///< 100 minus the percentile.
    std::string whyNoPoints;
};

struct Score {
    std::optional<double> performance;
    std::optional<double> partial; ///< Over the parts that have points, if not all do.
    std::vector<ScorePart> parts;  ///< All five, Speed Index first.
    std::string population;
    int populationRuns = 0;
    std::string whyNone; ///< A whole sentence, if there is no `performance`.
};

Score scoreOf(const SummaryMetrics& load, const Population& population);

} // namespace framelens::app
