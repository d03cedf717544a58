#pragma once

#include <cstddef>
#include <string_view>

namespace framelens {

/// The fewest bytes to insert, delete or replace to make one text of the other.
std::size_t editDistance(std::string_view a, std::string_view b);

} // namespace framelens
