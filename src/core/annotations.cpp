#include "framelens/core/annotations.h"

#include <algorithm>

namespace framelens {
namespace {

template <typename T>
void sortUnique(std::vector<T>& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace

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
}

} // namespace framelens
