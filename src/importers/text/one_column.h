#pragma once

#include <string>
#include <string_view>

// A spreadsheet that expects semicolons puts each row of a comma-separated file in its first
// cell, and may save it in quotes or with empty cells after it.
namespace framelens::importers {

/// Whether the text that starts so was saved in that way.
bool hasRowsInOneColumn(std::string_view start);

/// The line as it was before.
std::string unwrappedRow(std::string_view line);

} // namespace framelens::importers
