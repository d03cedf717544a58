#include "src/importers/table/cells.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace framelens::importers {
namespace {

constexpr auto npos = std::string_view::npos;

/// The top bit of each of the eight bytes at `text` that equals `wanted`.
std::uint64_t matchingBytes(const char* text, char wanted) {
    constexpr std::uint64_t lowBits = 0x7F7F7F7F7F7F7F7F;
    std::uint64_t word = 0;
    std::memcpy(&word, text, sizeof word);
    word ^= 0x0101010101010101U * static_cast<unsigned char>(wanted);
    return ~(((word & lowBits) + lowBits) | word | lowBits);
}

void appendUnescaped(std::string& text, std::string_view quoted) {
    for (std::size_t i = 0; i < quoted.size(); i += quoted[i] == '"' ? 2 : 1) {
        text += quoted[i];
    }
}

} // namespace

std::size_t closingQuote(std::string_view text) {
    std::size_t at = text.find('"');
    while (at != npos && text.substr(at).starts_with("\"\"")) {
        at = text.find('"', at + 2);
    }
    return at;
}

bool Cells::split(std::string_view line, char separator) {
    if (m_starts.size() < line.size() + 2) {
        m_starts.resize(line.size() + 2);
    }
    if (line.find('"') != npos) {
        return splitQuoted(line, separator);
    }
    splitPlain(line, separator);
    return true;
}

/// Cells are too short for memchr to pay, so this looks at eight bytes at a time.
void Cells::splitPlain(std::string_view line, char separator) {
    std::size_t* start = m_starts.data();
    std::size_t at = 0;
    if constexpr (std::endian::native == std::endian::little) {
        for (; at + 8 <= line.size(); at += 8) {
            for (auto found = matchingBytes(&line[at], separator); found; found &= found - 1) {
                *++start = at + std::countr_zero(found) / 8 + 1;
            }
        }
    }
    for (; at < line.size(); ++at) {
        if (line[at] == separator) {
            *++start = at + 1;
        }
    }
    *++start = line.size() + 1;
    m_count = start - m_starts.data();
    m_text = line.data();
}

bool Cells::splitQuoted(std::string_view line, char separator) {
    bool closed = true;
    m_unquoted.clear();
    m_count = 0;
    for (bool more = true; more;) {
        const std::size_t first = line.find_first_not_of(' ');
        if (closed && first != npos && line[first] == '"') {
            const std::string_view inside = line.substr(first + 1);
            const std::size_t length = closingQuote(inside);
            closed = length != npos;
            if (closed) {
                appendUnescaped(m_unquoted, inside.substr(0, length));
                line = inside.substr(length + 1);
            }
        }
        const std::size_t end = line.find(separator);
        more = end != npos;
        m_unquoted.append(line.substr(0, end)).push_back(separator);
        m_starts[++m_count] = m_unquoted.size();
        line.remove_prefix(more ? end + 1 : line.size());
    }
    m_text = m_unquoted.data();
    return closed;
}

std::size_t Cells::filledSize() const {
    std::size_t count = m_count;
    while (count > 0 && (*this)[count - 1].empty()) {
        --count;
    }
    return count;
}

} // namespace framelens::importers
