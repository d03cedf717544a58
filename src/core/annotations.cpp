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

void Annotations::normalise() {
    std::erase(labels.tags, "");
    sortUnique(labels.tags);
    sortUnique(markers);
    sortUnique(scenes);
}

} // namespace framelens
