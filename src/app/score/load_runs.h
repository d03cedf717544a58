#pragma once

#include "framelens/app/score.h"

#include <string>
#include <string_view>
#include <vector>

// Which of a session's loads count as runs.
namespace framelens::app {

struct LoadRun {
    enum class Status { Counts, Doubtful, Excluded };

    LoadSpan span;
    Status status = Status::Counts;
    const Scene* scene = nullptr; ///< In the record; null for a filmstrip or a trace.
};

/// All of them, or those of one base name.
std::vector<LoadRun> loadRunsOf(const SessionRecord& record,
                                std::optional<std::string_view> baseName = std::nullopt);

/// Null if it has not been measured as the session now stands.
const SceneLoad* loadIn(const SessionRecord& record, const LoadSpan& span);

/// The runs that count and have no load.
std::vector<LoadSpan> unmeasuredSpans(const SessionRecord& record);

/// The runs that count and have one.
std::vector<RunLoad> measuredRuns(const Side& side);

/// The stored sessions that have a run, of those that match `query`, or of all if it is empty.
/// They cannot be opened. Throws Error for a query that matches no session.
Side sessionsWithLoads(const store::Library& library, const std::string& query);

/// The query behind a population's name: empty for the whole library, none for a pinned one.
/// Throws Error for a name that is neither.
std::optional<std::string> queryOfPopulation(const store::Library& library,
                                             const std::string& name);

/// Where scoreSide() keeps a part's points among a load's metrics.
std::string pointsKey(std::string_view part);

/// The scores' parts, Speed Index first, with their weights and nothing else.
const std::vector<ScorePart>& scoreParts();

/// The Standing::score of these scores, which are in one population. Counts those it leaves out.
Score medianOf(std::span<const Score> scores, int& leftOut);

/// A sentence if the runs' partial scores are not all of the same parts; else empty.
std::string unlikePartsText(const Measured& row, const Side& baseline, const Side& candidate);

} // namespace framelens::app
