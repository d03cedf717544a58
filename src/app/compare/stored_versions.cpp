#include "src/app/compare/stored_versions.h"

#include "framelens/app/version_order.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace framelens::app {

std::vector<StoredVersion> versionsLike(std::span<const SessionSummary> sessions,
                                        std::span<const Labels> like) {
    using Key = std::tuple<std::string_view, std::string_view, std::string_view>;
    const auto keyOf = [](const Labels& labels) {
        return Key(labels.app, labels.scenario, labels.device);
    };
    std::set<Key> wanted;
    std::ranges::transform(like, std::inserter(wanted, wanted.end()), keyOf);
    const VersionOrder order(sessions);
    std::map<std::string, std::size_t> places;
    std::map<std::string, std::vector<SessionId>> byName;
    for (const SessionSummary& session : sessions) {
        if (!session.labels.version.empty() && wanted.contains(keyOf(session.labels))) {
            places.emplace(session.labels.version, order.placeOf(session.labels));
            byName[session.labels.version].push_back(session.id);
        }
    }
    std::vector<StoredVersion> versions;
    versions.reserve(byName.size());
    for (auto& [name, ids] : byName) {
        versions.push_back({name, std::move(ids)});
    }
    std::ranges::stable_sort(versions, {},
                             [&](const StoredVersion& version) { return places.at(version.name); });
    return versions;
}

} // namespace framelens::app
