#pragma once

#include <string_view>

// The keys of a ReportedRun's values. None is a key of something that FrameLens measures.
namespace framelens::reported_key {

inline constexpr std::string_view launch = "launch_ms";
inline constexpr std::string_view fullyDrawn = "fully_drawn_ms";
inline constexpr std::string_view launchWait = "launch_wait_ms";

/// Starts every other key. The tool's own name follows in snake case, with its unit last.
inline constexpr std::string_view prefix = "reported_";

} // namespace framelens::reported_key
