#include "framelens/core/text.h"

#include <array>
#include <charconv>
#include <cstdint>
#include <cstdlib>

namespace framelens {
namespace {

std::string padded(std::int64_t value, int digits) {
    std::string text = std::to_string(value);
    text.insert(0, std::max(0, digits - static_cast<int>(text.size())), '0');
    return text;
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Removes the digits at the front of `text`, and returns them without leading zeros.
std::string_view takeNumber(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

} // namespace

std::string clockText(Nanos time, int decimals) {
    std::int64_t perSecond = 1;
    for (int i = 0; i < decimals; ++i) {
        perSecond *= 10;
    }
    const std::int64_t tick = 1'000'000'000 / perSecond;
    const std::int64_t ticks = (std::abs(time.count()) + tick / 2) / tick;
    const std::int64_t seconds = ticks / perSecond;

    std::string text = time < Nanos::zero() && ticks > 0 ? "-" : "";
    text += seconds >= 3600 ? std::to_string(seconds / 3600) + ":" + padded(seconds / 60 % 60, 2)
                            : std::to_string(seconds / 60);
    text += ":" + padded(seconds % 60, 2);
    return decimals > 0 ? text + "." + padded(ticks % perSecond, decimals) : text;
}

std::string numberText(double value, int decimals) {
    std::array<char, 400> buffer{}; // The largest double has 309 digits.
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(),
                                       std::abs(value), std::chars_format::fixed, decimals);
    std::string text(buffer.data(), written.ptr);
    for (std::size_t end = std::min(text.find('.'), text.size()); end > 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    if (value < 0 && text.find_first_not_of("0.") != std::string::npos) {
        text.insert(0, 1, '-');
    }
    return text;
}

std::string countText(std::size_t count, std::string_view noun) {
    std::string text = numberText(static_cast<double>(count));
    text.append(" ").append(noun).append(count == 1 ? "" : "s");
    return text;
}

void addToList(std::string& list, std::string_view item, std::string_view between) {
    list.append(list.empty() || item.empty() ? "" : between).append(item);
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) {
        addToList(text, part, between);
    }
    return text;
}

std::string asciiLower(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool naturalLess(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty()) {
        if (isDigit(a.front()) && isDigit(b.front())) {
            const std::string_view first = takeNumber(a);
            const std::string_view second = takeNumber(b);
            if (first != second) {
                return first.size() != second.size() ? first.size() < second.size()
                                                     : first < second;
            }
            continue;
        }
        const auto first = static_cast<unsigned char>(lower(a.front()));
        const auto second = static_cast<unsigned char>(lower(b.front()));
        if (first != second) {
            return first < second;
        }
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    return a.empty() && !b.empty();
}

} // namespace framelens
