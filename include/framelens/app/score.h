#pragma once

#include "framelens/app/compare.h"
#include "framelens/app/load.h"
#include "framelens/core/error.h"
#include "framelens/core/figures.h"
#include "framelens/core/task.h"

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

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

/// "“library” (12 runs)", or "“Q3” (12 runs, pinned 2026-09-30)".
std::string populationText(const Population& population);

/// Keeps the values that `source`, a name as populationNamed() takes it, has now. Throws Error for
/// a name that is taken or reads as a query, and for fewer than `fewestRunsForScore` runs.
Population pinPopulation(store::Library& library, const std::string& name,
                         const std::string& source, const Task& task = {});
/// If it was the chosen one, `wholeLibrary` takes its place. Throws Error if there is none.
void unpinPopulation(store::Library& library, const std::string& name);
/// In natural order of their names. Measures nothing.
std::vector<Population> pinnedPopulations(const store::Library& library);

/// The name of the population that is used where none is named; at first `wholeLibrary`.
std::string chosenPopulation(const store::Library& library);
/// Throws Error unless `name` is pinned, `wholeLibrary` or a query that matches a session.
void choosePopulation(store::Library& library, const std::string& name);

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

/// The runs of one scene in one version of an app. Devices and scenarios are never pooled.
struct Standing {
    std::string app;
    std::string version;
    std::string device;
    std::string scenario;
    std::string scene; ///< A base name.
    std::vector<SessionId> sessions;
    int runs = 0;
    /// The median of the runs' scores, and of each part's values and points. It is over the runs
    /// that have the same parts as most do; `runsLeftOut` counts the others.
    Score score;
    int runsLeftOut = 0;
    /// From 1, shared by equal scores. Scores of different parts do not compare, so only those
    /// with the ranking's `parts` have one.
    std::optional<int> rank;
};

struct Ranking {
    Population population;
    std::vector<std::string> parts;  ///< The keys of the parts behind every ranked score.
    std::vector<Standing> standings; ///< Best first; those without a rank follow.
    std::vector<Problem> warnings;   ///< Runs that could not be measured.
};

/// Ranks the sessions that match `query`, or all if it is empty, in a population named as for
/// populationNamed(). Measures the loads that are missing. Throws Error.
Ranking rankingOf(store::Library& library, const std::string& population,
                  const std::string& query = {}, const Task& task = {});

// Loads in a comparison. compare() decodes nothing: it has rows for the loads that the members'
// records hold. So a window shows compare() at once and, if unmeasuredLoads() is not 0, runs
// prepareLoads() on a copy of the sides as a job that can be cancelled, then compares again.

/// Whether any member has a run whose load can be measured.
bool hasLoads(std::span<const Side> sides);

/// How many runs prepareLoads() would have to decode, in the sides and in the population. With 0
/// it is quick enough to call before the first compare().
int unmeasuredLoads(std::span<const Side> sides, const store::Library* library,
                    const std::string& population = {});

/// Gives every run its load, measuring those that lack one and saving those of stored sessions,
/// also when cancelled later. Then scores all sides in one population, named as for
/// populationNamed(), and returns it; null if no side has a load, or if `library` is null. A run
/// that cannot be measured becomes a warning of its side. Throws Error.
std::shared_ptr<const Population> prepareLoads(std::span<Side> sides, store::Library* library,
                                               const std::string& population = {},
                                               const Task& task = {});

/// As compare(), for sides that prepareLoads() has scored in `population`, which may be null.
std::vector<Comparison> compare(std::vector<Side> sides,
                                const std::shared_ptr<const Population>& population,
                                const Task& task);

/// One run's load. It points into its side.
struct RunLoad {
    std::size_t member = 0;
    LoadSpan span;
    const SceneLoad* load = nullptr;
};

/// The loads behind one side's runs of a row about a scene, whatever its quantity: as in
/// `loadsOf(*comparison.baseline, row.baseline)`. Runs without a load are left out.
std::vector<RunLoad> loadsOf(const Side& side, const Runs& runs);

/// The one with the median Speed Index, or just below it; null if there is none.
const RunLoad* typicalLoad(std::span<const RunLoad> loads);

/// As Standing::score, over these runs.
Score medianScoreOf(std::span<const RunLoad> loads, const Population& population);

} // namespace framelens::app
