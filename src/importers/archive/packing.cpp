#include "src/importers/archive/archive.h"

#include <algorithm>
#include <initializer_list>

namespace framelens::importers {

using namespace std::string_view_literals;

namespace {

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

/// Goes by the first member, since a document may also be a member of an ordinary archive.
Packing packingOfZip(std::string_view bytes) {
    constexpr std::size_t nameOffset = 30;
    const std::string_view name = bytes.substr(std::min(nameOffset, bytes.size()));
    if (startsWithAny(name, {"[Content_Types].xml", "_rels/", "docProps/", "xl/", "mimetype"})) {
        return Packing::Office;
    }
    return startsWithAny(name, {"AndroidManifest.xml", "META-INF/", "classes.dex"})
               ? Packing::Program
               : Packing::Archive;
}

} // namespace

Packing packingOf(const Sample& sample) {
    constexpr std::size_t tarMagicOffset = 257;
    const std::string_view bytes = sample.bytes;
    if (startsWithAny(bytes, {"PK\x03\x04", "PK\x05\x06", "PK\x07\x08"})) {
        return packingOfZip(bytes);
    }
    if (bytes.size() > tarMagicOffset &&
        startsWithAny(bytes.substr(tarMagicOffset), {"ustar\0"sv, "ustar  \0"sv})) {
        return Packing::Archive;
    }
    const bool isBzip2 = bytes.starts_with("BZh") && bytes.find("1AY&SY") == 4;
    return isBzip2 || startsWithAny(bytes, {"\xFD\x37zXZ", "\x28\xB5\x2F\xFD", "\x50\x2A\x4D\x18"})
               ? Packing::Compressed
               : Packing::None;
}

} // namespace framelens::importers
