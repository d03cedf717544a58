#include "src/store/merge.h"

#include "framelens/core/error.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>

namespace framelens::store {
namespace {

template <typename T>
void mergeValue(T& stored, const T& before, const T& after) {
    if (before != after) {
        stored = after;
    }
}

/// The items of sorted `a` that are not in sorted `b`.
template <typename T>
std::vector<T> without(const std::vector<T>& a, const std::vector<T>& b) {
    std::vector<T> rest;
    std::ranges::set_difference(a, b, std::back_inserter(rest));
    return rest;
}

/// Items with equal keys are versions of the same item.
template <typename T, typename Key = std::identity>
void mergeItems(std::vector<T>& stored, const std::vector<T>& before, const std::vector<T>& after,
                Key key = {}) {
    const auto erase = [&](const T& item) {
        std::erase_if(stored, [&](const T& other) {
            return std::invoke(key, other) == std::invoke(key, item);
        });
    };
    std::ranges::for_each(without(before, after), erase);
    for (const T& item : without(after, before)) {
        erase(item);
        stored.push_back(item);
    }
}

void requireDistinctNames(const std::vector<Scene>& scenes) {
    std::set<std::string_view> names;
    for (const Scene& scene : scenes) {
        if (!names.insert(scene.name).second) {
            throw Error({.cause = "There is already a scene named \"" + scene.name + "\".",
                         .remedy = "Choose another name."});
        }
    }
}

std::vector<TimeRange> excludedRanges(const Annotations& annotations) {
    std::vector<TimeRange> ranges;
    for (const Marker& marker : annotations.markers) {
        if (marker.excluded) {
            ranges.push_back(marker.range);
        }
    }
    return ranges;
}

} // namespace

Annotations mergeEdit(Annotations stored, Annotations before, Annotations after) {
    before.normalise();
    after.normalise();
    requireDistinctNames(after.scenes);

    for (const auto field :
         {&Labels::name, &Labels::app, &Labels::version, &Labels::device, &Labels::scenario}) {
        mergeValue(stored.labels.*field, before.labels.*field, after.labels.*field);
    }
    mergeValue(stored.choices.stream, before.choices.stream, after.choices.stream);
    mergeValue(stored.choices.profile, before.choices.profile, after.choices.profile);
    mergeValue(stored.choices.refreshHz, before.choices.refreshHz, after.choices.refreshHz);
    mergeValue(stored.videoOffset, before.videoOffset, after.videoOffset);
    mergeItems(stored.labels.tags, before.labels.tags, after.labels.tags);
    mergeItems(stored.markers, before.markers, after.markers);
    mergeItems(stored.scenes, before.scenes, after.scenes, &Scene::name);
    stored.normalise();
    return stored;
}

bool affectsMetrics(const Annotations& a, const Annotations& b) {
    return a.choices != b.choices || excludedRanges(a) != excludedRanges(b);
}

} // namespace framelens::store
