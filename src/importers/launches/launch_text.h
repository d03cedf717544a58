#pragma once

#include "framelens/core/session.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What `am start` and logcat write alike.
namespace framelens::importers {

/// "com.example/com.example.Main" is "com.example/.Main".
std::string shortComponent(std::string_view component);

/// The duration that `text` starts with, in milliseconds: "+1m15s278ms", or "1234 ms".
std::optional<double> leadingDuration(std::string_view text);

/// The package of the runs, whose names start with a component, if they have only one.
std::string onlyPackageOf(const std::vector<ReportedRun>& runs);

/// Text that was copied from a web page can have no-break spaces.
std::string withPlainSpaces(std::string_view line);

/// Without the quotes and empty cells that a spreadsheet adds to a line of text.
std::string_view bareLine(std::string_view line);

} // namespace framelens::importers
