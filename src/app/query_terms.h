#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::app {

struct QueryTerm {
    std::string key; ///< A known one, in lower case.
    std::string value;
    bool isQuoted = false;
};

/// A comma ends a term only before another "key=", and never between double quotes, in which
/// two quotes stand for one. Throws Error for an unknown key or a missing value.
std::vector<QueryTerm> parseQuery(std::string_view query);

/// "Did you mean ...? " if one of `known` is close to `word`; else empty.
std::string suggestion(std::string_view word, std::span<const std::string> known);

} // namespace framelens::app
