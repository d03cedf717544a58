#pragma once

#include "framelens/app/compare.h"

#include <vector>

namespace framelens::app {

/// The members of two sides that may stand against each other: one scenario on one device.
struct Group {
    Subject subject;                   ///< Of its whole sessions.
    std::vector<std::size_t> baseline; ///< Indices of members. Either list may be empty.
    std::vector<std::size_t> candidate;
};

std::vector<Group> groupsOf(const Side& baseline, const Side& candidate);

} // namespace framelens::app
