#pragma once

#include <string_view>

// Facts that give session time 0 on other clocks than a capture's own, so that logs can join it.
namespace framelens::importers {

inline constexpr std::string_view wallStartFact = "Started";                       ///< A UTC date.
inline constexpr std::string_view monotonicStartFact = "Monotonic clock at start"; ///< "12.345 s"

} // namespace framelens::importers
