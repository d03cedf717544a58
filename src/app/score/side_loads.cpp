#include "framelens/app/side_loads.h"

#include "framelens/metrics/load_quantities.h"
#include "src/app/score/load_runs.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

void warn(Side& side, Problem problem) {
    if (std::ranges::count(side.warnings, problem.text(), &Problem::text) == 0) {
        side.warnings.push_back(std::move(problem));
    }
}

/// Saves nothing.
void measureInPlace(Member& member, std::vector<Problem>& problems, const Task& task) {
    const std::vector<LoadSpan> spans = unmeasuredSpans(member.record);
    std::optional<OpenSession> open;
    const auto count = static_cast<double>(spans.size());
    double done = 0;
    for (const LoadSpan& span : spans) {
        try {
            if (!open) {
                open = member.open(task.part(0, 0));
            }
            SceneLoad load = measureLoad(*open, span, task.part(done / count, (done + 1) / count));
            std::erase_if(member.record.loads, [&](const SceneLoad& old) {
                return old.startFrame == span.startFrame && old.endFrame == span.endFrame;
            });
            member.record.loads.push_back(std::move(load));
        } catch (const Error& failure) {
            Problem& problem = problems.emplace_back(failure.problem());
            problem.cause = fmt::format("The load of \"{}\" in {} was not measured. {}", span.name,
                                        member.record.annotations.labels.name, problem.cause);
            if (!open) {
                return;
            }
        }
        ++done;
    }
}

void measureMember(Side& side, Member& member, store::Library* library, const Task& task) {
    SessionRecord& record = member.record;
    std::vector<Problem> problems;
    if (library != nullptr && record.id != SessionId{}) {
        try {
            record.loads = ensureLoads(*library, record.id, problems, task);
        } catch (const Error& failure) { // Someone has removed the session.
            problems.push_back(failure.problem());
        }
    }
    // A stored session may have been edited since the side was read, and the record stands.
    if (problems.empty() && member.open) {
        measureInPlace(member, problems, task);
    }
    if (!unmeasuredSpans(record).empty()) {
        for (Problem& problem : problems) {
            warn(side, std::move(problem));
        }
    }
}

/// `counted` are the stored sessions that need no counting, and gains the side's.
int countUnmeasured(const Side& side, std::set<SessionId>& counted) {
    int count = 0;
    for (const Member& member : side.members) {
        if (member.record.id == SessionId{} || counted.insert(member.record.id).second) {
            count += static_cast<int>(unmeasuredSpans(member.record).size());
        }
    }
    return count;
}

void setOrErase(SummaryMetrics& values, std::string_view key, std::optional<double> value) {
    if (value) {
        values.insert_or_assign(std::string(key), *value);
    } else {
        values.erase(std::string(key));
    }
}

} // namespace

bool hasLoads(std::span<const Side> sides) {
    return std::ranges::any_of(sides, [](const Side& side) {
        return std::ranges::any_of(side.members, [](const Member& member) {
            return std::ranges::count(loadRunsOf(member.record), LoadRun::Status::Counts,
                                      &LoadRun::status) > 0;
        });
    });
}

int unmeasuredLoads(std::span<const Side> sides, const store::Library* library,
                    const std::string& population) {
    std::set<SessionId> counted;
    int count = 0;
    for (const Side& side : sides) {
        count += countUnmeasured(side, counted);
    }
    if (library == nullptr || !hasLoads(sides)) {
        return count;
    }
    try {
        const std::optional<std::string> query = queryOfPopulation(
            *library, population.empty() ? chosenPopulation(*library) : population);
        return count + (query ? countUnmeasured(sessionsWithLoads(*library, *query), counted) : 0);
    } catch (const Error&) {
        return count; // prepareLoads() says what is wrong with the name.
    }
}

void measureSideLoads(std::span<Side> sides, store::Library* library, const Task& task) {
    struct Job {
        Side* side;
        Member* member;
        double runs;
    };
    std::vector<Job> jobs;
    double all = 0;
    for (Side& side : sides) {
        for (Member& member : side.members) {
            if (const std::size_t runs = unmeasuredSpans(member.record).size(); runs > 0) {
                all += jobs.emplace_back(Job{&side, &member, static_cast<double>(runs)}).runs;
            }
        }
    }
    double done = 0;
    for (const Job& job : jobs) {
        task.report(done / all);
        measureMember(*job.side, *job.member, library,
                      task.part(done / all, (done + job.runs) / all));
        done += job.runs;
    }
}

void scoreSide(Side& side, const Population& population) {
    for (Member& member : side.members) {
        for (SceneLoad& load : member.record.loads) {
            const Score score = scoreOf(load.metrics, population);
            setOrErase(load.metrics, metrics::performanceScoreKey, score.performance);
            setOrErase(load.metrics, metrics::partialScoreKey, score.partial);
            for (const ScorePart& part : score.parts) {
                setOrErase(load.metrics, pointsKey(part.key), part.points);
            }
        }
    }
}

std::shared_ptr<const Population> prepareLoads(std::span<Side> sides, store::Library* library,
                                               const std::string& population, const Task& task) {
    if (library != nullptr && !population.empty()) {
        queryOfPopulation(*library, population); // Refuses a wrong name before the slow work.
    }
    if (!hasLoads(sides)) {
        return nullptr;
    }
    const double own = unmeasuredLoads(sides, nullptr);
    const double share = own > 0 ? own / unmeasuredLoads(sides, library, population) : 0;
    measureSideLoads(sides, library, task.part(0, share));
    if (library == nullptr) {
        return nullptr;
    }
    auto found = std::make_shared<const Population>(
        populationNamed(*library, population, task.part(share, 1)));
    for (Side& side : sides) {
        scoreSide(side, *found);
    }
    return found;
}

std::vector<Comparison> compare(std::vector<Side> sides,
                                const std::shared_ptr<const Population>& population,
                                const Task& task) {
    std::vector<Comparison> comparisons = compare(std::move(sides), task);
    for (Comparison& comparison : comparisons) {
        comparison.population = population;
        if (hasScores(comparison) && !population->warnings.empty()) {
            comparison.warnings.push_back(
                fmt::format("The scores' population, {}, lacks some runs. {}",
                            populationText(*population), population->warnings.front().text()));
        }
    }
    return comparisons;
}

} // namespace framelens::app
