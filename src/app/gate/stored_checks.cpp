#include "framelens/app/gate.h"
#include "framelens/app/side_loads.h"
#include "src/app/compare/stored_versions.h"

#include <algorithm>

namespace framelens::app {
namespace {

bool needsLoads(const std::vector<Rule>& rules) {
    return std::ranges::any_of(rules, [](const Rule& rule) { return rule.quantity.ofLoad; });
}

/// A comparison leaves out of its sides what it has no row for, and a rule may be about that.
Side readAgain(const std::shared_ptr<store::Library>& library, const Side& compared) {
    std::vector<SessionId> ids(compared.members.size());
    std::ranges::transform(compared.members, ids.begin(),
                           [](const Member& member) { return member.record.id; });
    Side side = storedSide(library, ids);
    side.name = compared.name;
    return side;
}

} // namespace

GateResult checkStoredSides(const std::shared_ptr<store::Library>& library,
                            const Comparison& comparison, const std::vector<Rule>& rules,
                            Date today, const Task& task) {
    std::vector sides{readAgain(library, *comparison.baseline),
                      readAgain(library, *comparison.candidate)};
    requireCounters(rules, &sides.front(), sides.back());
    std::shared_ptr<const Population> population;
    if (std::ranges::any_of(rules, isScore, &Rule::quantity)) {
        population = prepareLoads(sides, library.get(), {}, task);
    } else if (needsLoads(rules)) {
        measureSideLoads(sides, library.get(), task);
    }
    return checkRules(rules, std::make_shared<const Side>(std::move(sides.front())),
                      std::make_shared<const Side>(std::move(sides.back())), today, population);
}

std::vector<GateResult> checkPastVersions(const std::shared_ptr<store::Library>& library,
                                          const Side& candidate, const std::vector<Rule>& rules,
                                          Date today, const Task& task,
                                          const std::shared_ptr<const Population>& population) {
    std::vector<Labels> like;
    for (const Member& member : candidate.members) {
        if (!member.record.annotations.labels.app.empty()) {
            like.push_back(member.record.annotations.labels);
        }
    }
    const std::vector<StoredVersion> versions = versionsLike(library->list(), like);
    std::vector<GateResult> results;
    std::shared_ptr<const Side> before;
    for (const auto& [name, ids] : versions) {
        const double done =
            static_cast<double>(results.size()) / static_cast<double>(versions.size());
        task.report(done);
        auto side = std::make_shared<Side>(storedSide(library, ids));
        side->name = name;
        if (needsLoads(rules)) {
            measureSideLoads({side.get(), 1}, library.get(), task.part(done, done));
        }
        if (population) {
            scoreSide(*side, *population);
        }
        if (before) {
            results.push_back(checkRules(rules, before, side, today, population));
        }
        before = std::move(side);
    }
    std::ranges::reverse(results);
    return results;
}

} // namespace framelens::app
