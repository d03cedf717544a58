#include "src/importers/text/sample.h"

#include "src/importers/text/text_source.h"

#include <algorithm>

namespace framelens::importers {
namespace {

bool looksBinary(std::string_view text) {
    const auto controls = std::ranges::count_if(text, [](unsigned char c) {
        return c < ' ' && c != '\t' && c != '\n' && c != '\f' && c != '\x1B' && c != '\x1A';
    });
    return static_cast<std::size_t>(controls) * 50 > text.size();
}

} // namespace

Sample Sample::of(const std::filesystem::path& file) {
    Faults faults(file);
    Sample sample;
    ByteSource(faults, {}).read(sample.bytes);
    sample.isWhole = !TextSource(faults, {}).appendTo(sample.text);
    sample.isBinary = looksBinary(sample.text);
    if (sample.isBinary) {
        sample.text.clear();
    } else if (sample.text.starts_with(utf8ByteOrderMark)) {
        sample.text.erase(0, utf8ByteOrderMark.size());
    }
    return sample;
}

bool isPicture(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n") || bytes.starts_with("\xFF\xD8\xFF") ||
           (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP");
}

} // namespace framelens::importers
