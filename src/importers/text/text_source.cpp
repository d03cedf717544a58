#include "src/importers/text/text_source.h"

#include <algorithm>
#include <utility>

namespace framelens::importers {

TextSource::TextSource(Faults& faults, Task task) : m_bytes(faults, std::move(task)) {}

bool TextSource::appendTo(std::string& text) {
    m_bytes.read(m_chunk);
    const bool hasMore = m_chunk.size() == ByteSource::chunkSize;
    if (!std::exchange(m_started, true)) {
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
    return hasMore;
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
