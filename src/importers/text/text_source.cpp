#include "src/importers/text/text_source.h"

#include "src/importers/text/one_column.h"

#include <algorithm>
#include <utility>

namespace framelens::importers {

TextSource::TextSource(Faults& faults, Task task) : m_bytes(faults, std::move(task)) {}

bool TextSource::appendTo(std::string& text) {
    m_bytes.read(m_chunk);
    const bool hasMore = m_chunk.size() == ByteSource::chunkSize;
    const bool isFirst = !std::exchange(m_started, true);
    const std::size_t from = text.size();
    if (isFirst) {
        m_decoder = WideDecoder::forFileStarting(m_chunk);
    }
    if (m_decoder) {
        m_chunk = m_decoder->decode(m_chunk);
    }
    // A crash can leave a log padded with NULs.
    if (m_chunk.find('\0') != std::string::npos) {
        std::erase(m_chunk, '\0');
    }
    m_hasLineFeeds = m_hasLineFeeds || m_chunk.find('\n') != std::string::npos;
    appendWithPlainLineEnds(m_chunk, text);
    if (!hasMore && std::exchange(m_heldReturns, 0) > 0) {
        text += '\n';
    }
    if (isFirst) {
        m_inOneColumn = hasRowsInOneColumn(std::string_view(text).substr(from));
    }
    if (m_inOneColumn) {
        unwrapRows(text, from, hasMore);
    }
    return hasMore;
}

void TextSource::unwrapRows(std::string& text, std::size_t from, bool hasMore) {
    const std::string rows = std::exchange(m_heldRow, {}) + text.substr(from);
    text.resize(from);
    std::string_view rest = rows;
    for (std::size_t end = rest.find('\n'); end != rest.npos; end = rest.find('\n')) {
        text.append(unwrappedRow(rest.substr(0, end))).push_back('\n');
        rest.remove_prefix(end + 1);
    }
    if (hasMore && rest.size() < ByteSource::chunkSize) {
        m_heldRow = rest;
    } else {
        text += unwrappedRow(rest);
    }
}

/// CRs before an LF belong to it (old adb writes two). One before a separator is a stray left by
/// pasting columns together. Any other ends a line.
void TextSource::appendWithPlainLineEnds(std::string_view chunk, std::string& text) {
    while (!chunk.empty()) {
        const char next = chunk.front();
        if (next == '\r') {
            m_heldReturns = std::min(m_heldReturns + 1, ByteSource::chunkSize);
            chunk.remove_prefix(1);
            continue;
        }
        const std::size_t returns = std::exchange(m_heldReturns, 0);
        const bool stray = m_hasLineFeeds && (next == ',' || next == ';' || next == '\t');
        if (next != '\n' && !stray) {
            text.append(returns, '\n');
        }
        const std::string_view run = chunk.substr(0, chunk.find('\r'));
        text += run;
        chunk.remove_prefix(run.size());
    }
}

} // namespace framelens::importers
