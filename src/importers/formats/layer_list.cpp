#include "framelens/importers/layer_list.h"

#include "framelens/core/text.h"

#include <algorithm>
#include <array>

namespace framelens::importers {
namespace {

constexpr std::string_view wrapper = "RequestedLayerState{";

bool endsInNumber(std::string_view name) {
    const std::size_t mark = name.find_last_not_of("0123456789");
    return mark != name.npos && mark + 1 < name.size() && name[mark] == '#';
}

bool isWrapped(std::string_view line) {
    return line.starts_with(wrapper) ||
           (line.ends_with('}') && line.find('{') != line.npos && line.find('#') != line.npos);
}

bool isTailField(std::string_view word) {
    constexpr std::array<std::string_view, 6> fields{
        "parentId=", "relativeParentId=", "mirrorId=", "!handle", "z=", "layerStack="};
    return std::ranges::any_of(fields, [word](auto field) { return word.starts_with(field); });
}

/// From Android 12 a SurfaceView is an empty container, and its BLAST child draws.
int surfaceRank(std::string_view name) {
    if (name.find("SurfaceView") == name.npos || name.find("Background for") != name.npos) {
        return 0;
    }
    return name.find("(BLAST)") == name.npos ? 1 : 2;
}

} // namespace

bool looksLikeLayer(std::string_view line) {
    return endsInNumber(trimmed(line)) || isWrapped(trimmed(line));
}

std::optional<std::string> layerNameIn(std::string_view line) {
    line = trimmed(line);
    if (!isWrapped(line)) {
        return std::string(line);
    }
    if (!line.starts_with(wrapper) || !line.ends_with('}')) {
        return std::nullopt;
    }
    line = line.substr(wrapper.size(), line.size() - wrapper.size() - 1);
    for (std::size_t space = line.rfind(' ');
         space != line.npos && !endsInNumber(line) && isTailField(line.substr(space + 1));
         space = line.rfind(' ')) {
        line = line.substr(0, space);
    }
    return endsInNumber(line) ? std::optional(std::string(line)) : std::nullopt;
}

std::optional<std::string> likeliestSurface(std::span<const std::string> names) {
    const auto best = std::ranges::max_element(names, {}, surfaceRank);
    return best != names.end() && surfaceRank(*best) > 0 ? std::optional(*best) : std::nullopt;
}

} // namespace framelens::importers
