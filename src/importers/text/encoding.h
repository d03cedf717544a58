#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace framelens::importers {

inline constexpr std::string_view utf8ByteOrderMark = "\xEF\xBB\xBF";

/// Turns UTF-16 or UTF-32 into UTF-8, a chunk at a time.
class WideDecoder {
public:
    /// A decoder if the file that starts so is wide text, with or without a byte order mark.
    static std::optional<WideDecoder> forFileStarting(std::string_view bytes);

    /// Every chunk but the last must be a multiple of four bytes.
    std::string decode(std::string_view bytes);

private:
    WideDecoder(std::size_t width, bool bigEndian) : m_width(width), m_bigEndian(bigEndian) {}

    char32_t unitAt(std::string_view bytes, std::size_t offset) const;
    bool fits(std::string_view bytes) const;

    std::size_t m_width;
    bool m_bigEndian;
    char32_t m_highSurrogate = 0;
};

/// Valid UTF-8 as it is; anything else read as Windows-1252, which includes Latin-1.
/// Only the few texts that are kept pass through here, so numbers cost no decoding.
std::string toUtf8(std::string_view text);

/// The start of `text` in quotes, fit for a message.
std::string quotedExcerpt(std::string_view text);

} // namespace framelens::importers
