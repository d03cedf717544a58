#include "framelens/app/gate.h"
#include "framelens/app/side_loads.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::app {
namespace {

std::string shellWord(std::string_view text) {
    constexpr std::string_view harmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.,/=";
    if (!text.empty() && text.find_first_not_of(harmless) == std::string_view::npos) {
        return std::string(text);
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}

bool selectsExactly(const std::string& query, const std::vector<SessionId>& ids,
                    std::span<const SessionSummary> sessions) {
    try {
        return std::ranges::is_permutation(matchQuery(sessions, query), ids);
    } catch (const Error&) {
        return false; // A label with a comma in it does not read as one term.
    }
}

std::string sideWord(const Side& side, std::span<const SessionSummary> sessions) {
    std::vector<SessionId> ids;
    std::string idList;
    for (const Member& member : side.members) {
        ids.push_back(member.record.id);
        idList += fmt::format("{}{}", idList.empty() ? "" : ",",
                              static_cast<long long>(member.record.id));
    }
    if (ids.empty()) {
        return idList;
    }
    const Labels& labels = side.members.front().record.annotations.labels;
    std::string query;
    for (const auto& [key, value] : {std::pair{"app", labels.app},
                                     {"version", labels.version},
                                     {"scenario", labels.scenario},
                                     {"device", labels.device}}) {
        if (value.empty()) {
            continue;
        }
        query += fmt::format("{}{}={}", query.empty() ? "" : ",", key, value);
        if (selectsExactly(query, ids, sessions)) {
            return query;
        }
    }
    return idList;
}

} // namespace

std::string checkCommandLine(const CheckCommand& command, const Comparison& comparison,
                             std::span<const SessionSummary> sessions) {
    std::string line = "framelens check";
    const auto add = [&](std::string_view option, std::string_view value) {
        line += fmt::format(" {} {}", option, shellWord(value));
    };
    add("--library", command.library.string());
    add("--baseline", sideWord(*comparison.baseline, sessions));
    add("--candidate", sideWord(*comparison.candidate, sessions));
    if (comparison.population && std::ranges::any_of(command.rules, isScore, &Rule::quantity)) {
        add("--population", comparison.population->name);
    }
    if (!command.rulesFile.empty()) {
        add("--rules", command.rulesFile.string());
        return line;
    }
    for (const Rule& rule : command.rules) {
        add("--rule", ruleText(rule));
    }
    return line;
}

} // namespace framelens::app
