#include "src/device/reply_text.h"

#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <random>

namespace framelens::device {
namespace {

constexpr std::int64_t largestAmount = std::int64_t{1} << 61; // 73 years of nanoseconds.

std::vector<std::string_view> partsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty()) {
            parts.push_back(part);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

} // namespace

std::vector<std::string_view> linesOf(std::string_view text) {
    return partsOf(text, "\n");
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    return partsOf(text, " \t\n");
}

std::optional<std::int64_t> integerOf(std::string_view word) {
    std::int64_t value = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc() && stop == word.data() + word.size() ? std::optional(value)
                                                                     : std::nullopt;
}

std::optional<std::int64_t> amountOf(std::string_view word) {
    const auto value = integerOf(word);
    return value >= 0 && value <= largestAmount ? value : std::nullopt;
}

std::int64_t sumOf(std::int64_t a, std::int64_t b) {
    return std::min(a + b, largestAmount);
}

std::optional<Nanos> durationOf(std::string_view word, Nanos unit) {
    const auto count = amountOf(word);
    return count && *count <= largestAmount / unit.count() ? std::optional(*count * unit)
                                                           : std::nullopt;
}

std::optional<std::string_view> valueOf(std::string_view text, std::string_view key) {
    for (const std::string_view line : linesOf(text)) {
        if (line.starts_with(key)) {
            return trimmed(line.substr(key.size()));
        }
    }
    return std::nullopt;
}

std::string_view wordAfter(std::string_view text, std::string_view label) {
    const std::size_t at = text.find(label);
    if (at == text.npos) {
        return {};
    }
    const std::string_view rest = trimmed(text.substr(at + label.size()));
    return rest.substr(0, rest.find_first_of(" \t\r\n,}"));
}

std::string freshRemoteFile(std::string_view extension) {
    std::random_device random;
    return fmt::format("/data/local/tmp/framelens-{:08x}{:08x}.{}", random(), random(), extension);
}

} // namespace framelens::device
