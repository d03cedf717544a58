#include "framelens/app/version_order.h"

#include "framelens/core/text.h"

#include <algorithm>
#include <array>
#include <set>

namespace framelens::app {
namespace {

using namespace std::string_view_literals;

/// What comes before a release, the earliest first.
constexpr std::array stages{"dev"sv,   "snapshot"sv, "nightly"sv, "canary"sv,
                            "alpha"sv, "beta"sv,     "pre"sv,     "rc"sv};
constexpr std::array wordPairs{std::pair("before"sv, "after"sv), std::pair("old"sv, "new"sv),
                               std::pair("baseline"sv, "candidate"sv)};

/// What a name says of its age. Only names of one series can be compared.
struct Age {
    std::string series; ///< "build " of "build 12".
    std::string number;
    std::size_t stage = stages.size();
    std::string rest;
};

bool isOlder(const Age& a, const Age& b) {
    if (naturalLess(a.number, b.number) || naturalLess(b.number, a.number)) {
        return naturalLess(a.number, b.number);
    }
    return a.stage != b.stage ? a.stage < b.stage : naturalLess(a.rest, b.rest);
}

std::optional<Age> ageOf(std::string_view version) {
    const std::string name = asciiLower(version);
    for (const auto& [older, newer] : wordPairs) {
        if (name == older || name == newer) {
            return Age{.series = std::string(older), .number = name == older ? "0" : "1"};
        }
    }
    const std::size_t first = name.find_first_of("0123456789");
    if (first == std::string::npos) {
        return std::nullopt;
    }
    const std::size_t end =
        name.find_last_not_of(".-", name.find_first_not_of("0123456789.-", first) - 1) + 1;
    Age age{.series = name.starts_with('v') && first == 1 ? "" : name.substr(0, first),
            .number = name.substr(first, end - first),
            .rest = name.substr(std::min(name.find_first_not_of(".-_~ ", end), name.size()))};
    const auto isAt = [&](std::string_view stage) { return age.rest.starts_with(stage); };
    age.stage = std::ranges::find_if(stages, isAt) - stages.begin();
    const bool couldBeHash = !age.rest.empty() && age.stage == stages.size() &&
                             age.number.find('.') == std::string::npos;
    return couldBeHash ? std::nullopt : std::optional(age);
}

} // namespace

std::vector<std::string> oldestFirst(std::span<const std::string> versions) {
    std::vector<std::string> ordered;
    std::set<std::string_view> seen;
    for (const std::string& version : versions) {
        if (seen.insert(version).second) {
            ordered.insert(version.empty() ? ordered.begin() : ordered.end(), version);
        }
    }

    // Each series is sorted within the places that its versions were imported at.
    struct Series {
        std::vector<std::size_t> places;
        std::vector<std::pair<Age, std::string>> members;
    };
    std::map<std::string, Series> all;
    for (std::size_t place = 0; place < ordered.size(); ++place) {
        if (const std::optional<Age> age = ageOf(ordered[place])) {
            all[age->series].places.push_back(place);
            all[age->series].members.emplace_back(*age, ordered[place]);
        }
    }
    for (auto& [name, series] : all) {
        std::ranges::stable_sort(series.members, isOlder, &std::pair<Age, std::string>::first);
        for (std::size_t i = 0; i < series.places.size(); ++i) {
            ordered[series.places[i]] = series.members[i].second;
        }
    }
    return ordered;
}

VersionOrder::VersionOrder(std::span<const SessionSummary> sessions) {
    std::map<SessionId, const Labels*> byImport;
    for (const SessionSummary& session : sessions) {
        byImport.emplace(session.id, &session.labels);
    }
    std::map<std::string, std::vector<std::string>> versionsByApp;
    for (const auto& [id, labels] : byImport) {
        versionsByApp[labels->app].push_back(labels->version);
    }
    for (const auto& [app, versions] : versionsByApp) {
        auto& places = m_placesByApp[app];
        for (std::string& version : oldestFirst(versions)) {
            places.emplace(std::move(version), places.size());
        }
    }
}

std::size_t VersionOrder::placeOf(const Labels& labels) const {
    return m_placesByApp.at(labels.app).at(labels.version);
}

} // namespace framelens::app
