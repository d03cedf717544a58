#include "framelens/importers/plain_text.h"

#include "src/importers/text/encoding.h"

namespace framelens::importers {

std::string plainText(std::string_view bytes) {
    std::optional<WideDecoder> wide = WideDecoder::forFileStarting(bytes);
    const std::string narrow = wide ? wide->decode(bytes) : std::string(bytes);
    std::string text;
    for (std::size_t i = 0; i < narrow.size(); ++i) {
        if (narrow.compare(i, utf8ByteOrderMark.size(), utf8ByteOrderMark) == 0) {
            i += utf8ByteOrderMark.size() - 1;
        } else if (narrow.compare(i, 2, "\r\n") != 0) {
            text += narrow[i] == '\r' ? '\n' : narrow[i];
        }
    }
    return toUtf8(text);
}

} // namespace framelens::importers
