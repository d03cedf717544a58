#include "framelens/app/gate.h"
#include "framelens/app/side_loads.h"
#include "framelens/core/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace framelens::app {
namespace {

using Version = std::pair<std::string, std::vector<SessionId>>;

/// Oldest first.
std::vector<Version> versionsLike(const Side& candidate, const store::Library& library) {
    const auto keyOf = [](const Labels& labels) {
        return std::tuple(labels.app, labels.scenario, labels.device);
    };
    std::set<std::tuple<std::string, std::string, std::string>> wanted;
    for (const Member& member : candidate.members) {
        wanted.insert(keyOf(member.record.annotations.labels));
    }
    std::map<std::string, std::vector<SessionId>> byName;
    for (const SessionSummary& session : library.list()) {
        const Labels& labels = session.labels;
        if (!labels.app.empty() && !labels.version.empty() && wanted.contains(keyOf(labels))) {
            byName[labels.version].push_back(session.id);
        }
    }
    std::vector<Version> versions(byName.begin(), byName.end());
    std::ranges::stable_sort(versions, naturalLess, &Version::first);
    return versions;
}

} // namespace

std::vector<GateResult> checkPastVersions(const std::shared_ptr<store::Library>& library,
                                          const Side& candidate, const std::vector<Rule>& rules,
                                          Date today, const Task& task,
                                          const std::shared_ptr<const Population>& population) {
    const std::vector<Version> versions = versionsLike(candidate, *library);
    std::vector<GateResult> results;
    std::shared_ptr<const Side> before;
    for (const auto& [name, ids] : versions) {
        const double done =
            static_cast<double>(results.size()) / static_cast<double>(versions.size());
        task.report(done);
        auto side = std::make_shared<Side>(storedSide(library, ids));
        side->name = name;
        if (std::ranges::any_of(rules, [](const Rule& rule) { return rule.quantity.ofLoad; })) {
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
