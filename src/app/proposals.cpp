#include "framelens/app/scenes.h"
#include "framelens/core/error.h"
#include "framelens/core/scene_timing.h"

#include <algorithm>
#include <set>

namespace framelens::app {
namespace {

constexpr std::string_view plainPrefix = "Scene ";

using Names = std::set<std::string, std::less<>>;

template <typename NameOf>
std::string firstFreeName(const Names& taken, NameOf nameOf) {
    int number = 1;
    while (taken.contains(nameOf(number))) {
        ++number;
    }
    return nameOf(number);
}

/// Runs are numbered in order around the names that are taken. The finds of a plain search are
/// not runs of each other, so one whose name is taken must get another base name.
void nameApart(std::vector<Scene>& proposals, const std::vector<Scene>& kept, bool areRepeats) {
    Names taken;
    Names basesTaken;
    for (const Scene& scene : kept) {
        taken.insert(scene.name);
        basesTaken.emplace(baseNameOf(scene.name));
    }
    Names basesInUse = basesTaken;
    for (const Scene& scene : proposals) {
        basesInUse.emplace(baseNameOf(scene.name));
    }
    for (Scene& scene : proposals) {
        if (areRepeats || !isPlainSceneName(scene.name)) {
            const std::string base(baseNameOf(scene.name));
            scene.name = firstFreeName(taken, [&](int run) { return runName(base, run); });
        } else if (!basesTaken.insert(scene.name).second) {
            scene.name = firstFreeName(basesInUse, plainSceneName);
            basesInUse.insert(scene.name);
        }
        taken.insert(scene.name);
    }
}

} // namespace

std::string plainSceneName(int place) {
    return std::string(plainPrefix) + std::to_string(place);
}

bool isPlainSceneName(std::string_view name) {
    return name.starts_with(plainPrefix) && name.size() > plainPrefix.size() &&
           name.find_first_not_of("0123456789", plainPrefix.size()) == std::string_view::npos;
}

const Scene& sceneNamed(const Annotations& annotations, std::string_view name) {
    std::string names;
    for (const Scene& scene : annotations.scenes) {
        if (scene.name == name) {
            return scene;
        }
        names.append(names.empty() ? "\"" : ", \"").append(scene.name).append("\"");
    }
    throw Error(
        {.cause = "The session has no scene named \"" + std::string(name) + "\".",
         .remedy = names.empty() ? "Time and save one first." : "Choose from " + names + "."});
}

void mergeProposals(Annotations& annotations, std::vector<Scene> proposals, bool onlyOverlapping) {
    std::vector<Scene>& scenes = annotations.scenes;
    Names bases;
    for (Scene& proposal : proposals) {
        proposal.status = SceneStatus::Proposed;
        bases.emplace(baseNameOf(proposal.name));
    }
    std::erase_if(proposals, [&](const Scene& proposal) {
        return std::ranges::any_of(
            scenes, [&](const Scene& old) { return isDecided(old) && overlap(old, proposal); });
    });
    std::erase_if(scenes, [&](const Scene& old) {
        const auto overlapsOld = [&](const Scene& proposal) { return overlap(old, proposal); };
        return !isDecided(old) && (!onlyOverlapping || bases.contains(baseNameOf(old.name)) ||
                                   std::ranges::any_of(proposals, overlapsOld));
    });
    std::sort(proposals.begin(), proposals.end());
    nameApart(proposals, scenes, onlyOverlapping);
    scenes.insert(scenes.end(), proposals.begin(), proposals.end());
    annotations.normalise();
}

} // namespace framelens::app
