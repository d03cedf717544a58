#pragma once

#include "framelens/core/session.h"

#include <span>
#include <string_view>
#include <vector>

// Naming stored sessions in text: by ids, "7,8,9", or by a query, "app=Shop,version=1.2".
// matchQuery() in sides.h is the form that may match nothing.
namespace framelens::app {

/// Whether `text` has the form of a query; its keys may still be misspelt.
bool isQuery(std::string_view text);

/// Whether it also starts with a key that queries have.
bool startsWithQueryKey(std::string_view text);

/// The ids in "7" or "7,8,9", as given; empty for any other text.
std::vector<SessionId> idsIn(std::string_view text);

/// The sessions that match a query, oldest first. Throws Error for a term that cannot be
/// understood, and, with the values that there are, if no session matches.
std::vector<SessionId> requireMatches(std::span<const SessionSummary> sessions,
                                      std::string_view query);

} // namespace framelens::app
