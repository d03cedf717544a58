#pragma once

#include "framelens/metrics/other_tools.h"
#include "src/metrics/other_tools/formulas.h"

#include <functional>

namespace framelens::metrics::other_tools {

struct Entry {
    Definition definition;
    std::function<Outcome(const Frames&)> compute;
    bool needsFrames = true; ///< Else a log of FPS samples will do.
};

struct Topic {
    std::string_view name;
    std::vector<Entry> entries;
};

std::vector<Topic> topics();

} // namespace framelens::metrics::other_tools
