#include "framelens/app/side_loads.h"
#include "framelens/store/library.h"
#include "src/app/compare/judging.h"
#include "src/app/compare/stored_versions.h"

#include <algorithm>

namespace framelens::app {
namespace {

Runs runsLike(const Side& side, const Row& row) {
    for (Measured& measured : pairRuns({}, side)) {
        if (measured.subject.kind == row.subject.kind &&
            measured.subject.name == row.subject.name &&
            measured.quantity.key == row.quantity.key) {
            return std::move(measured.candidate);
        }
    }
    return {};
}

} // namespace

std::vector<TrendPoint> trendOf(const std::shared_ptr<store::Library>& library,
                                const Comparison& comparison, const Row& row, const Task& task) {
    std::vector<TrendPoint> trend;
    if (!library || row.candidate.values.empty()) {
        return trend;
    }
    const Member& example = comparison.candidate->members.at(row.candidate.values.front().member);
    std::vector<double> previous;
    const std::vector versions =
        versionsLike(library->list(), {&example.record.annotations.labels, 1});
    const auto count = static_cast<double>(versions.size());
    double done = 0;
    for (const auto& [version, ids] : versions) {
        task.checkpoint();
        Side side = storedSide(library, ids);
        if (row.quantity.ofLoad) {
            measureSideLoads({&side, 1}, library.get(),
                             task.part(done / count, (done + 1) / count));
        }
        if (comparison.population) {
            scoreSide(side, *comparison.population);
        }
        ++done;
        const Runs runs = runsLike(side, row);
        std::vector<double> numbers = runs.numbers();
        if (numbers.empty()) {
            continue;
        }
        TrendPoint point{.version = version,
                         .runs = static_cast<int>(numbers.size()),
                         .median = metrics::median(numbers),
                         .lowest = std::ranges::min(numbers),
                         .highest = std::ranges::max(numbers)};
        for (const RunValue& run : runs.values) {
            const SessionId id = side.members[run.member].record.id;
            if (point.sessions.empty() || point.sessions.back() != id) {
                point.sessions.push_back(id);
            }
        }
        if (!previous.empty()) {
            point.verdict =
                verdictOf(metrics::differenceOf(previous, numbers), row.quantity.better);
        }
        previous = std::move(numbers);
        trend.push_back(std::move(point));
    }
    return trend;
}

} // namespace framelens::app
