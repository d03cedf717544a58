#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace framelens::importers {

/// A member's name as a relative path in UTF-8, whichever slashes, drive or root it was stored
/// with. Nothing if it climbs with "..", or is absurdly deep.
std::optional<std::filesystem::path> memberPath(std::string_view name);

} // namespace framelens::importers
