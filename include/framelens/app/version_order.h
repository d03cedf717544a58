#pragma once

#include "framelens/core/session.h"

#include <map>
#include <span>

namespace framelens::app {

/// Orders one app's versions, which are given as they were imported, and leaves out repeats.
/// Numbered ones go by number, with 2.0-rc1 before 2.0. Where names say nothing of age, as commit
/// hashes do, the order of import stands. The empty version comes first.
std::vector<std::string> oldestFirst(std::span<const std::string> versions);

/// That order for each app of a library.
class VersionOrder {
public:
    explicit VersionOrder(std::span<const SessionSummary> sessions);

    /// Lower is older. The labels must be those of one of the sessions.
    std::size_t placeOf(const Labels& labels) const;

private:
    std::map<std::string, std::map<std::string, std::size_t>> m_placesByApp;
};

} // namespace framelens::app
