#pragma once

#include "src/importers/text/text_source.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelens::importers {

/// The lines of a file, in bounded memory. A view lasts until the next call of next() or ahead().
class LineReader {
public:
    static constexpr std::size_t longestLine = std::size_t{1024} * 1024;

    LineReader(Faults& faults, Task task);

    /// The next line, without its line end or a byte order mark.
    std::optional<std::string_view> next();

    /// The text after the current line: at least a chunk of it, or all that is left.
    std::string_view ahead();

    LineNumber number() const { return m_number; }

    /// Whether the current line is the last and has no line end, so that it may be cut off.
    bool isUnfinished() const { return m_unfinished; }

    /// Whether the file is known to have lost its end.
    bool isTruncated() const { return m_source.isTruncated(); }

    Faults& faults() const { return m_faults; }

private:
    std::string_view unread() const { return std::string_view(m_buffer).substr(m_position); }
    void refill();

    Faults& m_faults;
    TextSource m_source;
    std::string m_buffer;
    std::size_t m_position = 0;
    LineNumber m_number = 0;
    bool m_hasMore = true;
    bool m_unfinished = false;
};

/// The first lines of `text`, as LineReader would give them.
std::vector<std::string_view> firstLines(std::string_view text, std::size_t limit);

} // namespace framelens::importers
