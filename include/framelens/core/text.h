#pragma once

#include "framelens/core/time.h"

#include <string>
#include <string_view>
#include <vector>

// Text for people. It is UTF-8, and the same in every locale.
namespace framelens {

/// "3:25", "3:25.417" with 3 decimals, "1:03:25" from an hour on.
std::string clockText(Nanos time, int decimals = 0);

/// "1,412" or "1,412.5".
std::string numberText(double value, int decimals = 0);

/// "1 frame", "1,200 frames".
std::string countText(std::size_t count, std::string_view noun);

/// Adds an item to a list such as "a, b", unless it is empty.
void addToList(std::string& list, std::string_view item, std::string_view between = ", ");

/// The parts that are not empty.
std::string joined(const std::vector<std::string>& parts, std::string_view between = " · ");

std::string asciiLower(std::string_view text);

/// Without the spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// Orders digits by value and ignores ASCII case, so that 1.10 follows 1.9.
bool naturalLess(std::string_view a, std::string_view b);

} // namespace framelens
