#include "ui/state/side_choice.h"

#include "framelens/app/version_order.h"

#include <algorithm>
#include <set>

namespace framelens::ui {
namespace {

using Members = std::vector<const SessionSummary*>;

SideChoice wholeGroup(Summaries library, const RunGroup& group) {
    SideChoice side{.group = group};
    for (const SessionSummary& session : library) {
        if (session.labels.version == group.version && runGroupOf(session.labels) == group) {
            side.sessions.push_back(session.id);
        }
    }
    std::ranges::sort(side.sessions);
    return side;
}

Members membersOf(Summaries library, std::vector<SessionId> ids) {
    std::ranges::sort(ids);
    Members members;
    for (const SessionSummary& session : library) {
        if (std::ranges::binary_search(ids, session.id)) {
            members.push_back(&session);
        }
    }
    std::ranges::sort(members, {}, &SessionSummary::id);
    return members;
}

SideChoice sideOfMembers(Summaries library, const Members& members) {
    SideChoice side;
    for (const SessionSummary* member : members) {
        side.sessions.push_back(member->id);
    }
    if (const auto group = members.empty() ? std::nullopt : runGroupOf(members.front()->labels)) {
        if (wholeGroup(library, *group).sessions == side.sessions) {
            side.group = group;
        }
    }
    return side;
}

std::vector<Members> splitByGroup(const Members& members) {
    std::vector<Members> parts;
    std::map<RunGroup, std::size_t> places;
    for (const SessionSummary* member : members) {
        const std::optional<RunGroup> group = runGroupOf(member->labels);
        const std::size_t place =
            group ? places.emplace(*group, parts.size()).first->second : parts.size();
        parts.resize(std::max(parts.size(), place + 1));
        parts[place].push_back(member);
    }
    return parts;
}

/// Of the group's app on its device and in its scenario, oldest first.
std::vector<std::string> versionsBeside(Summaries library, const RunGroup& group) {
    std::set<std::string> distinct;
    for (const SessionSummary& session : library) {
        const Labels& other = session.labels;
        if (other.app == group.app && other.device == group.device &&
            other.scenario == group.scenario && !other.version.empty()) {
            distinct.insert(other.version);
        }
    }
    std::vector<std::string> versions(distinct.begin(), distinct.end());
    const app::VersionOrder order(library);
    std::ranges::sort(versions, {}, [&](const std::string& version) {
        return order.placeOf({.app = group.app, .version = version});
    });
    return versions;
}

} // namespace

std::optional<RunGroup> runGroupOf(const Labels& labels) {
    if (labels.version.empty() && labels.scenario.empty()) {
        return std::nullopt;
    }
    return RunGroup{labels.app, labels.version, labels.device, labels.scenario};
}

SideChoice sideOf(Summaries library, std::vector<SessionId> ids) {
    return sideOfMembers(library, membersOf(library, std::move(ids)));
}

SideChoice updated(Summaries library, const SideChoice& side) {
    SideChoice group = side.group ? wholeGroup(library, *side.group) : SideChoice();
    return group.sessions.empty() ? sideOf(library, side.sessions) : group;
}

std::vector<SideChoice> sidesAmong(Summaries library, std::vector<SessionId> ids) {
    const Members members = membersOf(library, std::move(ids));
    std::vector<Members> parts = splitByGroup(members);
    if (parts.size() == 1) {
        parts.clear();
        for (const SessionSummary* member : members) {
            parts.push_back({member});
        }
    }
    std::map<std::string, std::size_t> appOrder;
    for (const SessionSummary* member : members) {
        appOrder.emplace(member->labels.app, appOrder.size());
    }
    const app::VersionOrder versionOrder(library);
    std::ranges::stable_sort(parts, {}, [&](const Members& part) {
        const Labels& labels = part.front()->labels;
        return std::pair(appOrder.at(labels.app), versionOrder.placeOf(labels));
    });
    std::vector<SideChoice> sides;
    sides.reserve(parts.size());
    for (const Members& part : parts) {
        sides.push_back(sideOfMembers(library, part));
    }
    return sides;
}

std::vector<SideChoice> neighbouringVersions(Summaries library, SessionId id,
                                             const PinnedVersions& pins) {
    const auto open = std::ranges::find(library, id, &SessionSummary::id);
    const auto own = open == library.end() ? std::nullopt : runGroupOf(open->labels);
    if (!own) {
        return {{}, sideOf(library, {id})};
    }
    const auto runsOf = [&](const std::string& version) {
        return wholeGroup(library, {own->app, version, own->device, own->scenario});
    };
    const std::vector<std::string> versions = versionsBeside(library, *own);
    if (own->version.empty() || versions.size() < 2) {
        return {{}, runsOf(own->version)};
    }
    const auto here = std::ranges::find(versions, own->version);
    const auto pin = pins.find(own->app);
    const auto pinned =
        pin == pins.end() ? versions.end() : std::ranges::find(versions, pin->second);
    if (pinned != versions.end() && pinned != here) {
        return {runsOf(*pinned), runsOf(*here)};
    }
    if (pinned == here && here + 1 != versions.end()) {
        return {runsOf(*here), runsOf(versions.back())};
    }
    const auto candidate = std::max(here, versions.begin() + 1);
    return {runsOf(*(candidate - 1)), runsOf(*candidate)};
}

std::optional<std::pair<std::string, std::string>> versionOf(Summaries library,
                                                             const SideChoice& side) {
    std::set<std::pair<std::string, std::string>> versions;
    for (const SessionSummary* member : membersOf(library, side.sessions)) {
        versions.emplace(member->labels.app, member->labels.version);
    }
    if (versions.size() != 1 || versions.begin()->second.empty()) {
        return std::nullopt;
    }
    return *versions.begin();
}

} // namespace framelens::ui
