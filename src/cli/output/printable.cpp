#include "src/cli/output/printable.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <utility>

namespace framelens::cli {
namespace {

using CodeRange = std::pair<char32_t, char32_t>;

/// C0, DEL and C1; line separators; and the marks that reverse the direction of what follows.
constexpr std::array<CodeRange, 4> controls{
    {{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}}};

/// Accents, joiners and variation selectors.
constexpr std::array<CodeRange, 3> zeroWidth{{{0x300, 0x36F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}}};

/// East Asian scripts and emoji.
constexpr std::array<CodeRange, 8> doubleWidth{{{0x1100, 0x115F},
                                                {0x2E80, 0xA4CF},
                                                {0xAC00, 0xD7A3},
                                                {0xF900, 0xFAFF},
                                                {0xFF00, 0xFF60},
                                                {0xFFE0, 0xFFE6},
                                                {0x1F300, 0x1FAFF},
                                                {0x20000, 0x3FFFD}}};

bool isIn(std::span<const CodeRange> ranges, char32_t code) {
    return std::ranges::any_of(
        ranges, [code](CodeRange range) { return code >= range.first && code <= range.second; });
}

struct Character {
    std::optional<char32_t> code; ///< None for a byte that starts no valid sequence.
    std::size_t bytes = 1;
};

Character firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t bytes = std::countl_one(lead);
    if (bytes == 0) {
        return {.code = lead};
    }
    if (bytes == 1 || bytes > 4 || bytes > text.size()) {
        return {};
    }
    char32_t code = lead & (0x7FU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        if ((next & 0xC0) != 0x80) {
            return {};
        }
        code = code << 6 | (next & 0x3F);
    }
    constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const bool isSurrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < leastOfLength.at(bytes) || code > 0x10FFFF || isSurrogate) {
        return {};
    }
    return {code, bytes};
}

} // namespace

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [code, bytes] = firstCharacter(text);
        if (code && !isIn(controls, *code)) {
            result += text.substr(0, bytes);
        } else if (bytes == 1) {
            result += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        } else {
            result += fmt::format("\\u{:04x}", static_cast<unsigned>(*code));
        }
        text.remove_prefix(bytes);
    }
    return result;
}

std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const auto [code, bytes] = firstCharacter(text);
        if (!isIn(zeroWidth, code.value_or('?'))) {
            width += isIn(doubleWidth, code.value_or('?')) ? 2 : 1;
        }
        text.remove_prefix(bytes);
    }
    return width;
}

} // namespace framelens::cli
