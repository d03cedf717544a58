#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"
#include "src/app/compare/words.h"
#include "src/app/score/load_runs.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace framelens::app {
namespace {

/// App, version, device, scenario and scene.
using Key = std::array<std::string, 5>;

struct Gathered {
    std::vector<SessionId> sessions;
    std::vector<Score> scores;
};

/// Nothing says that two sessions without labels show the same app.
Key keyOf(const Labels& labels, const LoadSpan& span) {
    const bool isLabelled = !labels.app.empty() || !labels.version.empty();
    return {isLabelled ? labels.app : labels.name, labels.version, labels.device, labels.scenario,
            std::string(baseNameOf(span.name))};
}

/// Rounded, since equal scores may be summed from different parts.
double valueOf(const Standing& standing) {
    const Score& score = standing.score;
    return std::round(1e6 * score.performance.value_or(score.partial.value_or(0)));
}

void sortAndRank(Ranking& ranking) {
    std::vector<Standing>& standings = ranking.standings;
    std::ranges::stable_sort(standings, naturalLess, standingName);
    std::map<std::vector<std::string>, int> kinds;
    for (const Standing& standing : standings) {
        ++kinds[scoredParts(standing.score)];
    }
    std::ranges::stable_sort(standings, std::greater{}, [&](const Standing& standing) {
        const std::vector<std::string> parts = scoredParts(standing.score);
        return std::tuple(standing.score.performance.has_value(), !parts.empty(), kinds.at(parts),
                          parts.size(), parts, valueOf(standing));
    });
    if (!standings.empty()) {
        ranking.parts = scoredParts(standings.front().score);
    }
    for (std::size_t i = 0; i < standings.size() && !ranking.parts.empty() &&
                            scoredParts(standings[i].score) == ranking.parts;
         ++i) {
        const bool isTied = i > 0 && valueOf(standings[i]) == valueOf(standings[i - 1]);
        standings[i].rank = isTied ? standings[i - 1].rank : static_cast<int>(i) + 1;
    }
}

} // namespace

Ranking rankingOf(const Side& side, Population population) {
    std::map<Key, Gathered> groups;
    for (const RunLoad& run : measuredRuns(side)) {
        const SessionRecord& record = side.members[run.member].record;
        Gathered& group = groups[keyOf(record.annotations.labels, run.span)];
        group.scores.push_back(scoreOf(run.load->metrics, population));
        if (record.id != SessionId{} && std::ranges::count(group.sessions, record.id) == 0) {
            group.sessions.push_back(record.id);
        }
    }
    Ranking ranking{.population = std::move(population), .warnings = side.warnings};
    for (auto& [key, group] : groups) {
        Standing standing{key[0], key[1], key[2], key[3], key[4], std::move(group.sessions)};
        standing.score = medianOf(group.scores, standing.runsLeftOut);
        standing.runs = static_cast<int>(group.scores.size()) - standing.runsLeftOut;
        ranking.standings.push_back(std::move(standing));
    }
    sortAndRank(ranking);
    return ranking;
}

Ranking rankingOf(store::Library& library, const std::string& population, const std::string& query,
                  const Task& task) {
    if (!population.empty()) {
        queryOfPopulation(library, population); // Refuses a wrong name before the slow work.
    }
    Side side = sessionsWithLoads(library, query);
    const double share = query.empty() ? 0.95 : 0.5;
    measureSideLoads({&side, 1}, &library, task.part(0, share));
    return rankingOf(side, populationNamed(library, population, task.part(share, 1)));
}

std::string standingName(const Standing& standing) {
    std::string name = standing.app;
    appendPart(name, " ", standing.version);
    return name;
}

} // namespace framelens::app
