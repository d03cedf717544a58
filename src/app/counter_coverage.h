#pragma once

#include "framelens/core/session.h"

#include <string>
#include <string_view>

// A counter's figure is kept with the share of the time that had readings, unless that is all.
namespace framelens::app {

inline std::string coverageKeyOf(std::string_view figureKey) {
    return "covered_share(" + std::string(figureKey) + ")";
}

/// From 0 to 1.
inline double coveredShareOf(const SummaryMetrics& values, std::string_view figureKey) {
    const auto found = values.find(coverageKeyOf(figureKey));
    return found == values.end() ? 1 : found->second;
}

} // namespace framelens::app
