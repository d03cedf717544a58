#include "framelens/app/query.h"

#include "framelens/app/sides.h"
#include "framelens/core/text.h"
#include "src/app/query_terms.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

using Sessions = std::vector<const SessionSummary*>;

Sessions pointersTo(std::span<const SessionSummary> sessions) {
    Sessions all;
    for (const SessionSummary& session : sessions) {
        all.push_back(&session);
    }
    return all;
}

/// What a session has under any key but "id".
std::span<const std::string> valuesOf(const Labels& labels, std::string_view key) {
    if (key == "tag") {
        return labels.tags;
    }
    return {key == "app"        ? &labels.app
            : key == "version"  ? &labels.version
            : key == "device"   ? &labels.device
            : key == "scenario" ? &labels.scenario
                                : &labels.name,
            1};
}

/// In natural order, without the empty one.
std::vector<std::string> distinctValues(const Sessions& sessions, std::string_view key) {
    std::set<std::string> found;
    for (const SessionSummary* session : sessions) {
        const auto values = valuesOf(session->labels, key);
        found.insert(values.begin(), values.end());
    }
    found.erase("");
    std::vector<std::string> values(found.begin(), found.end());
    std::ranges::stable_sort(values, naturalLess);
    return values;
}

/// The last ones if they are many, since those are the newest versions.
std::string listed(const std::vector<std::string>& values) {
    constexpr std::size_t most = 12;
    const std::size_t first = values.size() > most ? values.size() - most : 0;
    std::string text;
    for (std::size_t i = first; i < values.size(); ++i) {
        text.append(i == first ? "\"" : ", \"").append(values[i]).append("\"");
    }
    return first == 0 ? text : text + " and " + countText(first, "other");
}

Sessions matching(Sessions sessions, const QueryTerm& term) {
    const std::vector<SessionId> ids = idsIn(term.value);
    std::erase_if(sessions, [&](const SessionSummary* session) {
        if (term.key == "id") {
            return std::ranges::find(ids, session->id) == ids.end();
        }
        const auto values = valuesOf(session->labels, term.key);
        if (values.empty()) {
            return !term.value.empty();
        }
        return std::ranges::find(values, term.value) == values.end();
    });
    return sessions;
}

/// Whether sorted versions are numbers that differ in nothing else, such as v1.9 and v1.10.
/// Nothing says whether 1.2-rc1 is older than 1.2, or one commit's hash than another's.
bool haveClearOrder(const std::vector<std::string>& versions) {
    const auto prefixOf = [](std::string_view version) {
        return version.substr(0, version.find_first_of("0123456789"));
    };
    const auto isLikeFirst = [&](std::string_view version) {
        const std::string_view prefix = prefixOf(version);
        return prefix == prefixOf(versions.front()) &&
               version.find_first_not_of("0123456789.-", prefix.size()) == std::string::npos &&
               std::ranges::count(version, '-') == std::ranges::count(versions.front(), '-');
    };
    return versions.size() < 2 ||
           (std::ranges::all_of(versions, isLikeFirst) &&
            std::ranges::adjacent_find(versions, std::not_fn(naturalLess)) == versions.end());
}

bool isRelative(const QueryTerm& term) {
    return term.key == "version" && !term.isQuoted &&
           (term.value == "latest" || term.value == "previous");
}

/// Counts among all of the app's versions, not only those that the other terms leave: a scenario
/// that the newest version lacks must come out as missing, not as an older version's.
std::string versionMeant(const std::string& word, const Sessions& all, const Sessions& left) {
    const std::string& app = left.front()->labels.app;
    const std::string cannot = "version=" + word + " is not clear: ";
    if (matching(left, {"app", app}).size() != left.size()) {
        throw Error(
            {.cause = cannot + "the sessions are of several apps.",
             .remedy = "Add app= with one of " + listed(distinctValues(left, "app")) + "."});
    }
    const std::vector<std::string> versions =
        distinctValues(matching(all, {"app", app}), "version");
    if (std::ranges::find(versions, word) != versions.end()) {
        return word;
    }
    const std::size_t back = word == "latest" ? 1 : 2;
    if (versions.size() < back) {
        throw Error({.cause = "There is no " + word + " version: the app has " +
                              countText(versions.size(), "version") + " in the library.",
                     .remedy = "Import the runs with --app-version."});
    }
    if (!haveClearOrder(versions)) {
        throw Error({.cause = cannot + "the versions are not plain numbers in one form.",
                     .remedy = "Name one of " + listed(versions) + "."});
    }
    return versions[versions.size() - back];
}

Problem noMatch(const QueryTerm& term, const Sessions& left, const std::string& earlier) {
    if (left.empty()) {
        return {.cause = "The library is empty.", .remedy = "Import some sessions first."};
    }
    Problem problem{.cause = "No session" + (earlier.empty() ? "" : " with " + earlier) + " has " +
                             term.key + " \"" + term.value + "\".",
                    .remedy = "Look at the list of sessions."};
    if (term.key != "id") {
        const std::vector<std::string> values = distinctValues(left, term.key);
        problem.remedy =
            values.empty() ? "None has any " + term.key + "; leave that term out."
                           : suggestion(term.value, values) + "Choose from " + listed(values) + ".";
    }
    return problem;
}

struct Matches {
    std::vector<SessionId> ids;
    Problem whyNone;
};

Matches match(std::span<const SessionSummary> sessions, std::string_view query) {
    std::vector<QueryTerm> terms = parseQuery(query);
    std::ranges::stable_partition(terms, std::not_fn(isRelative));
    const Sessions all = pointersTo(sessions);
    Sessions left = all;
    std::string earlier;
    for (QueryTerm& term : terms) {
        if (isRelative(term) && !left.empty()) {
            term.value = versionMeant(term.value, all, left);
        }
        Sessions next = matching(left, term);
        if (next.empty()) {
            return {.whyNone = noMatch(term, left, earlier)};
        }
        left = std::move(next);
        earlier.append(earlier.empty() ? "" : ",").append(term.key).append("=").append(term.value);
    }
    Matches matches{.ids = std::vector<SessionId>(left.size())};
    std::ranges::transform(left, matches.ids.begin(), &SessionSummary::id);
    return matches;
}

} // namespace

std::vector<SessionId> matchQuery(std::span<const SessionSummary> sessions,
                                  std::string_view query) {
    return match(sessions, query).ids;
}

std::vector<SessionId> requireMatches(std::span<const SessionSummary> sessions,
                                      std::string_view query) {
    Matches matches = match(sessions, query);
    if (matches.ids.empty()) {
        throw Error(std::move(matches.whyNone));
    }
    return std::move(matches.ids);
}

} // namespace framelens::app
