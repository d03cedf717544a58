#include "src/importers/text/numbers.h"

#include "framelens/core/text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>
#include <utility>

namespace framelens::importers {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::uint64_t largest = std::uint64_t{1} << 62;

std::string_view takeDigits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && isDigit(text[count])) {
        ++count;
    }
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

bool take(std::string_view& text, char wanted) {
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

/// The parts of a number in the plain spelling: -12.5e3.
struct Decimal {
    bool negative = false;
    std::string_view whole;
    std::string_view fraction;
    std::optional<int> exponent;
};

std::optional<Decimal> splitDecimal(std::string_view text, char mark) {
    Decimal number{.negative = take(text, '-'), .whole = takeDigits(text)};
    if (take(text, mark)) {
        number.fraction = takeDigits(text);
    }
    if (take(text, 'e') || take(text, 'E')) {
        const bool negative = !take(text, '+') && take(text, '-');
        const std::string_view digits = takeDigits(text);
        if (digits.empty() || digits.size() > 3) {
            return std::nullopt;
        }
        int exponent = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
        number.exponent = negative ? -exponent : exponent;
    }
    if (!text.empty() || (number.whole.empty() && number.fraction.empty())) {
        return std::nullopt;
    }
    return number;
}

std::optional<std::int64_t> scale(const Decimal& number, int decimals) {
    const auto digitAt = [&](std::size_t index) -> std::uint64_t {
        if (index < number.whole.size()) {
            return number.whole[index] - '0';
        }
        index -= number.whole.size();
        return index < number.fraction.size() ? number.fraction[index] - '0' : 0;
    };
    const int kept = static_cast<int>(number.whole.size()) + decimals + number.exponent.value_or(0);
    std::uint64_t value = 0;
    for (int i = 0; i < kept; ++i) {
        if (value >= largest / 10) {
            return std::nullopt;
        }
        value = value * 10 + digitAt(i);
    }
    const auto rounded = static_cast<std::int64_t>(value) + (kept >= 0 && digitAt(kept) >= 5);
    return number.negative ? -rounded : rounded;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

/// Removes the separators from 1,234,567. Returns false if they do not part groups of three.
bool ungroup(std::string& whole) {
    const std::size_t first = whole.find_first_of(".,' ");
    if (first == npos) {
        return true;
    }
    const char separator = whole[first];
    const std::size_t leading = first - (whole.starts_with('-') ? 1 : 0);
    if (leading < 1 || leading > 3 || (whole.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t i = first; i < whole.size(); ++i) {
        if ((whole[i] == separator) != ((i - first) % 4 == 0)) {
            return false;
        }
    }
    std::erase(whole, separator);
    return true;
}

/// A number in its plain spelling with a point, and the decimal mark that it was written for.
struct Respelt {
    std::string text;
    std::optional<char> mark;
};

std::optional<Respelt> respell(std::string_view written) {
    if (written.size() > 64) {
        return std::nullopt;
    }
    std::string text(written.substr(written.starts_with('+') ? 1 : 0));
    replaceAll(text, "\u2212", "-");
    for (const std::string_view space : {"\u00A0", "\u202F", "\u2009", "\xA0"}) {
        replaceAll(text, space, " ");
    }
    text = std::string(trimmed(text));

    Respelt result;
    std::string rest;
    if (const std::size_t last = text.find_last_of(".,"); last != npos) {
        const char found = text[last];
        if (text.find(found) == last) {
            result.mark = found;
            rest = '.' + text.substr(last + 1);
            text.resize(last);
        } else {
            result.mark = found == '.' ? ',' : '.';
        }
    }
    if (!ungroup(text)) {
        return std::nullopt;
    }
    result.text = text + rest;
    return splitDecimal(result.text, '.') ? std::optional(result) : std::nullopt;
}

std::optional<double> parsePlain(std::string_view text, char mark) {
    double value = 0;
    const char* start = std::to_address(text.begin());
    const char* end = start + text.size();
    const fast_float::parse_options options(fast_float::chars_format::general, mark);
    const auto parsed = fast_float::from_chars_advanced(start, end, value, options);
    if (parsed.ec != std::errc{} || parsed.ptr != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

} // namespace

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

bool isMissing(std::string_view text) {
    constexpr std::array<std::string_view, 7> words{"", "na", "n/a", "#n/a", "-", "null", "none"};
    return text.size() <= 4 && std::ranges::find(words, asciiLower(text)) != words.end();
}

std::optional<double> parseNumber(std::string_view text, char mark) {
    if (const auto value = parsePlain(text, mark)) {
        return value;
    }
    const auto respelt = isMissing(text) || isAmbiguous(text) ? std::nullopt : respell(text);
    return respelt ? parsePlain(respelt->text, '.') : std::nullopt;
}

std::int64_t scaleShort(std::string_view text, char mark, int decimals) {
    constexpr int safeDigits = 18;
    if (text.empty() || !isDigit(text.front()) || text.size() > safeDigits) {
        return -1;
    }
    std::int64_t value = 0;
    std::size_t markAt = npos;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (isDigit(text[i])) {
            value = value * 10 + (text[i] - '0');
        } else if (text[i] == mark && markAt == npos) {
            markAt = i;
        } else {
            return -1;
        }
    }
    int missing = decimals - static_cast<int>(markAt == npos ? 0 : text.size() - markAt - 1);
    for (; missing > 0 && std::cmp_less(value, largest / 10); --missing) {
        value *= 10;
    }
    return missing == 0 ? value : -1;
}

std::optional<std::int64_t> parseScaled(std::string_view text, char mark, int decimals) {
    if (const std::int64_t value = scaleShort(text, mark, decimals); value >= 0) {
        return value;
    }
    if (const auto number = splitDecimal(text, mark)) {
        return scale(*number, decimals);
    }
    const auto respelt = isMissing(text) || isAmbiguous(text) ? std::nullopt : respell(text);
    return respelt ? scale(*splitDecimal(respelt->text, '.'), decimals) : std::nullopt;
}

bool isAmbiguous(std::string_view text) {
    take(text, '-');
    const std::string_view whole = takeDigits(text);
    return !whole.empty() && whole.size() <= 3 && whole.front() != '0' &&
           (take(text, '.') || take(text, ',')) && text.size() == 3 && isDigits(text);
}

std::optional<char> provenMark(std::string_view text) {
    if (text.find_first_of(".,") == npos || isAmbiguous(text)) {
        return std::nullopt;
    }
    const auto respelt = respell(text);
    return respelt ? respelt->mark : std::nullopt;
}

std::optional<int> lastDigitPower(std::string_view text) {
    if (std::ranges::none_of(text, [](char c) { return c == 'e' || c == 'E'; })) {
        return std::nullopt;
    }
    const auto number = splitDecimal(text, text.find(',') == npos ? '.' : ',');
    if (!number) {
        return std::nullopt;
    }
    return *number->exponent - static_cast<int>(number->fraction.size());
}

} // namespace framelens::importers
