#include "src/app/query_terms.h"

#include "framelens/app/query.h"
#include "framelens/core/error.h"
#include "framelens/core/spelling.h"
#include "framelens/core/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace framelens::app {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::array<std::string_view, 7> keys{"app", "version", "device", "scenario",
                                               "tag", "name",    "id"};

/// The word before "=" that `text` starts with; empty if it starts otherwise.
std::string keyAtStart(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::string word = equals == npos ? "" : asciiLower(trimmed(text.substr(0, equals)));
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-") == npos ? word : "";
}

[[noreturn]] void refuseForm(std::string_view text) {
    throw Error({.cause = "\"" + std::string(text) + "\" is not a term of a query.",
                 .remedy = "Write KEY=VALUE with commas between, as in app=Shop,version=1.2."});
}

std::string takeKey(std::string_view& rest) {
    std::string key = keyAtStart(rest);
    if (key.empty()) {
        refuseForm(rest);
    }
    if (key == "app-version" || key == "app_version") { // As the option of import has it.
        key = "version";
    }
    if (std::ranges::find(keys, key) == keys.end()) {
        throw Error({.cause = "A query has no key \"" + key + "\".",
                     .remedy = suggestion(key, std::vector<std::string>(keys.begin(), keys.end())) +
                               "Use app, version, device, scenario, tag, name or id. If it is "
                               "part of a value, put that in double quotes."});
    }
    rest = trimmed(rest.substr(rest.find('=') + 1));
    return key;
}

std::string takeQuoted(std::string_view& rest) {
    std::string value;
    while (rest.starts_with('"')) {
        const std::size_t close = rest.find('"', 1);
        if (close == npos) {
            throw Error({.cause = "A quote in the query is not closed.",
                         .remedy = "Close it; write two for a quote that is part of a value."});
        }
        value.append(rest.substr(1, close - 1));
        rest.remove_prefix(close + 1);
        value.append(rest.starts_with('"') ? "\"" : "");
    }
    rest = trimmed(rest);
    return value;
}

std::string takePlain(std::string_view& rest) {
    std::size_t end = rest.find(',');
    while (end != npos && keyAtStart(rest.substr(end + 1)).empty()) {
        end = rest.find(',', end + 1);
    }
    const std::string_view value = rest.substr(0, end);
    rest.remove_prefix(value.size());
    return std::string(trimmed(value));
}

QueryTerm takeTerm(std::string_view& rest) {
    QueryTerm term{.key = takeKey(rest)};
    term.isQuoted = rest.starts_with('"');
    term.value = term.isQuoted ? takeQuoted(rest) : takePlain(rest);
    // A script's unset variable must not select the sessions without a label.
    if (term.value.empty() && !term.isQuoted) {
        throw Error({.cause = "The query gives no value for " + term.key + ".",
                     .remedy = "Give one, or write " + term.key + "=\"\" for sessions without."});
    }
    if (term.key == "id" && idsIn(term.value).empty()) {
        throw Error({.cause = "\"" + term.value + "\" is not a session's id.",
                     .remedy = "Give numbers from the list of sessions, as in id=7,8."});
    }
    return term;
}

} // namespace

std::vector<QueryTerm> parseQuery(std::string_view query) {
    std::vector<QueryTerm> terms{takeTerm(query)};
    while (!query.empty()) {
        if (!query.starts_with(',')) {
            refuseForm(query);
        }
        query.remove_prefix(1);
        terms.push_back(takeTerm(query));
    }
    return terms;
}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
    const std::string lower = asciiLower(word);
    const auto distance = [&](const std::string& other) {
        return editDistance(lower, asciiLower(other));
    };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    // Another number is no slip of the finger: 1.3 must not be offered for 1.4.
    const bool hasDigits = lower.find_first_of("0123456789") != npos;
    if (nearest == known.end() || distance(*nearest) > (hasDigits ? 0 : (word.size() + 1) / 2)) {
        return "";
    }
    return "Did you mean \"" + *nearest + "\"? ";
}

bool isQuery(std::string_view text) {
    return !keyAtStart(text).empty();
}

bool startsWithQueryKey(std::string_view text) {
    return std::ranges::find(keys, keyAtStart(text)) != keys.end();
}

std::vector<SessionId> idsIn(std::string_view text) {
    std::vector<SessionId> ids;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        const std::string_view word = trimmed(text.substr(start, end - start));
        long long id = 0;
        const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), id);
        if (error != std::errc() || stop != word.data() + word.size() || id < 0) {
            return {};
        }
        ids.push_back(SessionId{id});
        start = end + 1;
    }
    return ids;
}

} // namespace framelens::app
