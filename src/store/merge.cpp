#include "src/store/merge.h"

#include "framelens/core/error.h"
#include "framelens/core/scene_timing.h"

#include <algorithm>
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

template <typename T>
void mergeItems(std::vector<T>& stored, const std::vector<T>& before, const std::vector<T>& after) {
    stored = without(stored, without(before, after));
    std::ranges::copy(without(after, before), std::back_inserter(stored));
}

/// Scenes of one name are versions of the same scene. The later writer wins, except that a
/// proposal yields to a person's decision, whichever of the two was stored first.
void mergeScenes(std::vector<Scene>& stored, const std::vector<Scene>& before,
                 const std::vector<Scene>& after) {
    const auto isUnseen = [&](const Scene& scene) {
        return !std::ranges::binary_search(before, scene);
    };
    for (const Scene& gone : without(before, after)) {
        std::erase_if(stored, [&](const Scene& other) {
            return other.name == gone.name && (isDecided(gone) || !isDecided(other));
        });
    }
    for (const Scene& scene : without(after, before)) {
        const auto isRival = [&](const Scene& other) {
            return other.name == scene.name || (isDecided(other) != isDecided(scene) &&
                                                isUnseen(other) && overlap(other, scene));
        };
        const auto outranks = [&](const Scene& other) {
            return isRival(other) && isDecided(other);
        };
        if (isDecided(scene) || std::ranges::none_of(stored, outranks)) {
            std::erase_if(stored, isRival);
            stored.push_back(scene);
        }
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

} // namespace

Annotations mergeEdit(Annotations stored, Annotations before, Annotations after) {
    stored.normalise();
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
    mergeValue(stored.choices.targetFps, before.choices.targetFps, after.choices.targetFps);
    mergeValue(stored.videoAlignment, before.videoAlignment, after.videoAlignment);
    mergeValue(stored.videoOffset, before.videoOffset, after.videoOffset);
    mergeValue(stored.captureHz, before.captureHz, after.captureHz);
    mergeValue(stored.note, before.note, after.note);
    mergeItems(stored.labels.tags, before.labels.tags, after.labels.tags);
    mergeItems(stored.markers, before.markers, after.markers);
    mergeItems(stored.drops, before.drops, after.drops);
    mergeItems(stored.areas, before.areas, after.areas);
    mergeScenes(stored.scenes, before.scenes, after.scenes);
    stored.normalise();
    return stored;
}

} // namespace framelens::store
