#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Numbers as tools and spreadsheets write them. `mark` is the table's decimal mark, '.' or ','.
namespace framelens::importers {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// Whether `text` is one or more digits and nothing else.
bool isDigits(std::string_view text);

/// Whether a cell says that it has no value: empty, NA, N/A, null or a dash.
bool isMissing(std::string_view text);

/// A finite number, in any spelling that is not ambiguous: 1234.5, 1234,5, 1.234,5, 1 234, 1.2E3.
std::optional<double> parseNumber(std::string_view text, char mark);

/// The number times 10^`decimals`, rounded. Exact, since no double is involved.
/// Nothing if it is no number, or beyond 2^62, so that two results can be subtracted.
std::optional<std::int64_t> parseScaled(std::string_view text, char mark, int decimals);

/// parseScaled of a few digits with at most a mark, as nearly every cell is; -1 for any other text.
/// For loops over every row, where returning an optional costs as much as the parsing.
std::int64_t scaleShort(std::string_view text, char mark, int decimals);

/// Whether the one mark in the number could be a decimal mark or a thousands separator: 1,234.
bool isAmbiguous(std::string_view text);

/// The decimal mark that a number's spelling proves: ',' for 16,67 and for 1.234.567.
std::optional<char> provenMark(std::string_view text);

/// The power of ten of the last digit of a number written with an exponent: 12 for 1.23E+14.
std::optional<int> lastDigitPower(std::string_view text);

} // namespace framelens::importers
