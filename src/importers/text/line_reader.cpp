#include "src/importers/text/line_reader.h"

#include <algorithm>
#include <utility>

namespace framelens::importers {
namespace {

/// Files that were joined end to end have a mark on later lines too.
std::string_view withoutMark(std::string_view line) {
    while (line.starts_with(utf8ByteOrderMark)) {
        line.remove_prefix(utf8ByteOrderMark.size());
    }
    return line;
}

} // namespace

LineReader::LineReader(Faults& faults, Task task)
    : m_faults(faults), m_source(faults, std::move(task)) {}

std::optional<std::string_view> LineReader::next() {
    std::size_t length = unread().find('\n');
    while (length == std::string_view::npos && m_hasMore) {
        if (unread().size() > longestLine) {
            m_faults.refuse(m_number + 1, "This line is over a megabyte long.",
                            "Check that the file is a frame log with one row on each line.");
        }
        refill();
        length = unread().find('\n');
    }
    if (unread().empty()) {
        return std::nullopt;
    }
    m_unfinished = length == std::string_view::npos;
    const std::string_view line = unread().substr(0, length);
    m_position += line.size() + (m_unfinished ? 0 : 1);
    ++m_number;
    return withoutMark(line);
}

std::string_view LineReader::ahead() {
    while (unread().size() < ByteSource::chunkSize && m_hasMore) {
        refill();
    }
    return unread();
}

void LineReader::refill() {
    m_buffer.erase(0, std::exchange(m_position, 0));
    m_hasMore = m_source.appendTo(m_buffer);
}

std::vector<std::string_view> firstLines(std::string_view text, std::size_t limit) {
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < limit) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        lines.push_back(withoutMark(line));
    }
    return lines;
}

} // namespace framelens::importers
