#include "src/importers/table/cells.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace framelens::importers {
namespace {

constexpr auto npos = std::string_view::npos;

constexpr std::size_t blockSize = 64;

/// A bit for each byte of `line` from `from` on, up to a block of them, that equals `wanted`.
std::uint64_t matchingBytes(std::string_view line, std::size_t from, char wanted) {
    const std::size_t end = std::min(line.size(), from + blockSize);
    std::uint64_t found = 0;
#ifdef __SSE2__
    constexpr std::size_t width = sizeof(__m128i);
    if (line.size() >= width) {
        for (std::size_t at = from; at < end; at += width) {
            const std::size_t start = std::min(at, line.size() - width); // Never past the line.
            const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&line[start]));
            const auto bits = static_cast<std::uint64_t>(
                _mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted))));
            found |= bits >> (at - start) << (at - from);
        }
        return found;
    }
#endif
    for (std::size_t at = from; at < end; ++at) {
        found |= std::uint64_t{line[at] == wanted} << (at - from);
    }
    return found;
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

/// Cells are too short for memchr to pay, so this looks at a block at a time.
void Cells::splitPlain(std::string_view line, char separator) {
    std::size_t* start = m_starts.data();
    for (std::size_t at = 0; at < line.size(); at += blockSize) {
        for (auto found = matchingBytes(line, at, separator); found != 0; found &= found - 1) {
            *++start = at + std::countr_zero(found) + 1;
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
