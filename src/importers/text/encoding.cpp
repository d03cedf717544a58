#include "src/importers/text/encoding.h"

#include <algorithm>
#include <array>
#include <bit>

namespace framelens::importers {
namespace {

constexpr char32_t replacement = 0xFFFD;

bool isCharacter(char32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

/// How many bytes follow the first in the UTF-8 of `code`.
int continuationCount(char32_t code) {
    return int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
}

void appendUtf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    const int following = continuationCount(code);
    text += static_cast<char>(leads[following] | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
    }
}

bool isContinuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const int ones = std::countl_one(lead);
        const int following = std::max(ones - 1, 0);
        if (ones == 1 || text.size() <= static_cast<std::size_t>(following)) {
            return false;
        }
        char32_t code = lead & (0x7FU >> ones);
        for (const char byte : text.substr(1, following)) {
            if (!isContinuation(byte)) {
                return false;
            }
            code = code << 6 | (byte & 0x3F);
        }
        if (!isCharacter(code) || continuationCount(code) != following) {
            return false;
        }
        text.remove_prefix(following + 1);
    }
    return true;
}

char32_t fromWindows1252(unsigned char byte) {
    constexpr std::u16string_view from0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD"
                                             u"\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from0x80.size() == 32);
    return byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80] : byte;
}

} // namespace

std::optional<WideDecoder> WideDecoder::forFileStarting(std::string_view bytes) {
    // UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
    for (const std::size_t width : {4, 2}) {
        for (const bool bigEndian : {false, true}) {
            if (const WideDecoder decoder(width, bigEndian); decoder.fits(bytes)) {
                return decoder;
            }
        }
    }
    return std::nullopt;
}

char32_t WideDecoder::unitAt(std::string_view bytes, std::size_t offset) const {
    char32_t unit = 0;
    for (std::size_t i = 0; i < m_width; ++i) {
        const char byte = bytes[offset + (m_bigEndian ? i : m_width - 1 - i)];
        unit = unit << 8 | static_cast<unsigned char>(byte);
    }
    return unit;
}

bool WideDecoder::fits(std::string_view bytes) const {
    const std::size_t units = std::min<std::size_t>(bytes.size() / m_width, 512);
    if (units > 0 && unitAt(bytes, 0) == 0xFEFF) {
        return true;
    }
    std::size_t ascii = 0;
    for (std::size_t i = 0; i < units; ++i) {
        const char32_t unit = unitAt(bytes, i * m_width);
        ascii += unit >= '\t' && unit < 0x7F ? 1 : 0;
    }
    return ascii > 1 && ascii * 4 >= units * 3;
}

std::string WideDecoder::decode(std::string_view bytes) {
    std::string text;
    for (std::size_t offset = 0; offset + m_width <= bytes.size(); offset += m_width) {
        char32_t code = unitAt(bytes, offset);
        if (code >= 0xDC00 && code <= 0xDFFF && m_highSurrogate != 0) {
            code = 0x10000 + ((m_highSurrogate - 0xD800) << 10) + (code - 0xDC00);
        }
        m_highSurrogate = code >= 0xD800 && code < 0xDC00 ? code : 0;
        if (m_highSurrogate == 0) {
            appendUtf8(text, isCharacter(code) ? code : replacement);
        }
    }
    return text;
}

std::string toUtf8(std::string_view text) {
    if (isUtf8(text)) {
        return std::string(text);
    }
    std::string converted;
    for (const char byte : text) {
        appendUtf8(converted, fromWindows1252(static_cast<unsigned char>(byte)));
    }
    return converted;
}

std::string quotedExcerpt(std::string_view text) {
    std::string excerpt = toUtf8(text);
    if (std::size_t length = 40; excerpt.size() > length) {
        while (isContinuation(excerpt[length])) {
            --length;
        }
        excerpt.resize(length);
        excerpt += "...";
    }
    std::ranges::replace_if(excerpt, [](unsigned char c) { return c < ' '; }, ' ');
    return '"' + excerpt + '"';
}

} // namespace framelens::importers
