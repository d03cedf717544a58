#pragma once

#include "src/store/connection.h"

#include <string>
#include <string_view>
#include <vector>

// A session's own row, with its origin and summary.
namespace framelens::store {

/// Raises the library's revision.
void noteChange(Connection& db);

std::optional<SessionId> findSession(Connection& db, const std::string& fingerprint);

/// Throws Error unless the session is there.
void requireSession(Connection& db, SessionId id);

SessionId insertSession(Connection& db, const Session& session, const std::string& fingerprint);
Origin readOrigin(Connection& db, SessionId id);

/// `subject` keeps apart the lists that are replaced at different times.
void writeWarnings(Connection& db, SessionId id, std::string_view subject,
                   const std::vector<std::string>& warnings);
std::vector<std::string> readWarnings(Connection& db, SessionId id, std::string_view subject);

/// The sessions from `first` to `last`, in four queries however many they are.
std::vector<SessionSummary> readSummaries(Connection& db, SessionId first, SessionId last);

} // namespace framelens::store
