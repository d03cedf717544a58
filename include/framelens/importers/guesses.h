#pragma once

#include <string_view>

namespace framelens::importers {

/// In every warning of a time or a direction that an import had to guess, so that the figures
/// that rest on the guess can repeat the warning.
inline constexpr std::string_view guessPhrase = "had to be guessed";

} // namespace framelens::importers
