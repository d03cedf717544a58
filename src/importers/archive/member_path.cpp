#include "src/importers/archive/member_path.h"

#include "src/importers/text/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

constexpr int mostLevels = 40;

/// Windows writes names in the DOS code page, and does not say which. This is Western Europe's.
std::string fromDosText(std::string text) {
    iconv_t converter = iconv_open("UTF-8", "CP850");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return toUtf8(text);
    }
    std::string converted(3 * text.size(), '\0');
    char* in = text.data();
    char* out = converted.data();
    std::size_t unread = text.size();
    std::size_t room = converted.size();
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    converted.resize(converted.size() - room);
    return converted;
}

} // namespace

std::optional<fs::path> memberPath(std::string_view name) {
    std::string text = toUtf8(name) == name ? std::string(name) : fromDosText(std::string(name));
    std::ranges::replace(text, '\\', '/');
    if (text.find(":/") == 1) {
        text.erase(0, 2);
    }
    fs::path path;
    int levels = 0;
    for (const fs::path& part : fs::path(text).relative_path()) {
        if (part == ".." || ++levels > mostLevels) {
            return std::nullopt;
        }
        if (!part.empty() && part != ".") {
            path /= part;
        }
    }
    return path;
}

} // namespace framelens::importers
