#pragma once

#include "framelens/core/session.h"

#include <span>

namespace framelens::app {

struct StoredVersion {
    std::string name;
    std::vector<SessionId> sessions;
};

/// The versions of the sessions whose app, scenario and device are those of any of `like`.
/// The oldest first.
std::vector<StoredVersion> versionsLike(std::span<const SessionSummary> sessions,
                                        std::span<const Labels> like);

} // namespace framelens::app
