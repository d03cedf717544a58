#pragma once

#include "src/importers/text/byte_source.h"
#include "src/importers/text/encoding.h"

#include <optional>
#include <string>

namespace framelens::importers {

/// A file as 8-bit text in chunks: unpacked, without NULs, and with '\n' as the only line end.
/// Wide text becomes UTF-8; 8-bit text is left for toUtf8(). Rows that a spreadsheet saved in one
/// column are unwrapped.
class TextSource {
public:
    TextSource(Faults& faults, Task task);

    /// Adds the next chunk to `text`. Returns false if the file has no more.
    bool appendTo(std::string& text);

    bool isTruncated() const { return m_bytes.isTruncated(); }

private:
    void appendWithPlainLineEnds(std::string_view chunk, std::string& text);
    void unwrapRows(std::string& text, std::size_t from, bool hasMore);

    ByteSource m_bytes;
    std::optional<WideDecoder> m_decoder;
    std::string m_chunk;
    std::size_t m_heldReturns = 0; ///< CRs whose meaning depends on what follows.
    bool m_hasLineFeeds = false;
    bool m_inOneColumn = false;
    std::string m_heldRow; ///< The start of a wrapped row whose end is yet to come.
    bool m_started = false;
};

} // namespace framelens::importers
