#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace framelens::cli {

/// Text that cannot steer a terminal or break a line: control characters, and bytes that are not
/// UTF-8, are spelt out as \x1b or \u202e.
std::string printable(std::string_view text);

/// The terminal columns that printable text takes, whatever the locale.
std::size_t displayWidth(std::string_view text);

} // namespace framelens::cli
