#include "framelens/core/annotations.h"

#include <algorithm>
#include <array>

namespace framelens {
namespace {

template <typename T>
void sortUnique(std::vector<T>& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

constexpr std::array<std::string_view, 4> verdictNames{"none", "bug", "expected", "unsure"};
constexpr std::array<std::string_view, 4> alignmentNames{"assumed", "stated", "device clock",
                                                         "by eye"};

/// `names` are in the order of the enum.
template <typename Enum, typename Names>
std::optional<Enum> named(const Names& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin()))
                                : std::nullopt;
}

} // namespace

std::string_view dropVerdictName(DropVerdict verdict) {
    return verdictNames.at(static_cast<std::size_t>(verdict));
}

std::optional<DropVerdict> dropVerdictNamed(std::string_view name) {
    return named<DropVerdict>(verdictNames, name);
}

std::string_view videoAlignmentName(VideoAlignment alignment) {
    return alignmentNames.at(static_cast<std::size_t>(alignment));
}

std::optional<VideoAlignment> videoAlignmentNamed(std::string_view name) {
    return named<VideoAlignment>(alignmentNames, name);
}

std::string_view sceneStatusName(SceneStatus status) {
    switch (status) {
    case SceneStatus::Proposed:
        return "proposed";
    case SceneStatus::Excluded:
        return "excluded";
    case SceneStatus::Confirmed:
        break;
    }
    return "confirmed";
}

std::optional<SceneStatus> sceneStatusNamed(std::string_view name) {
    using enum SceneStatus;
    for (const SceneStatus status : {Confirmed, Proposed, Excluded}) {
        if (sceneStatusName(status) == name) {
            return status;
        }
    }
    return std::nullopt;
}

std::string runName(std::string_view baseName, int run) {
    return std::string(baseName) + (run > 1 ? " #" + std::to_string(run) : "");
}

std::string_view baseNameOf(std::string_view name) {
    const std::size_t mark = name.rfind(" #");
    const bool isNumbered =
        mark != std::string_view::npos && mark + 2 < name.size() &&
        name.find_first_not_of("0123456789", mark + 2) == std::string_view::npos;
    return isNumbered ? name.substr(0, mark) : name;
}

void Annotations::normalise() {
    std::erase(labels.tags, "");
    sortUnique(labels.tags);
    sortUnique(markers);
    sortUnique(scenes);
    sortUnique(areas);
    sortUnique(drops);
}

} // namespace framelens
