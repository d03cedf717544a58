#include "src/app/bundle_merge.h"

#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::app {
namespace {

using Remarks = std::vector<std::string>;

std::string shown(const std::string& text) {
    return "\"" + text + "\"";
}
std::string shown(double hz) {
    return fmt::format("{} Hz", hz);
}
struct Target {
    double fps = 0;

    bool operator==(const Target&) const = default;
};
std::string shown(Target target) {
    return fmt::format("{} FPS", target.fps);
}
std::string shown(Profile profile) {
    return std::string(profileName(profile));
}
std::string shown(Nanos time) {
    return fmt::format("{} s", toSeconds(time));
}
template <typename T>
std::string shown(const std::optional<T>& value) {
    return value ? shown(*value) : "none";
}

template <typename T>
bool contains(const std::vector<T>& items, const T& item) {
    return std::ranges::find(items, item) != items.end();
}

/// A value that is T{} has not been set.
template <typename T>
void mergeValue(std::string_view what, T& ours, const T& theirs, Remarks& remarks) {
    if (theirs == T{} || theirs == ours) {
        return;
    }
    if (ours == T{}) {
        ours = theirs;
        remarks.push_back(fmt::format("takes its {}, {}, from the bundle.", what, shown(theirs)));
    } else {
        remarks.push_back(
            fmt::format("keeps its {}, {}; the bundle has {}.", what, shown(ours), shown(theirs)));
    }
}

template <typename T>
void addMissing(std::vector<T>& ours, const std::vector<T>& theirs) {
    for (const T& item : theirs) {
        if (!contains(ours, item)) {
            ours.push_back(item);
        }
    }
}

void mergeNote(std::string& ours, const std::string& theirs) {
    if (theirs.starts_with(ours)) {
        ours = theirs;
    } else if (ours.find(theirs) == std::string::npos) {
        ours.append("\n\n").append(theirs);
    }
}

void mergeMarkers(std::vector<Marker>& ours, const std::vector<Marker>& theirs, Remarks& remarks) {
    for (const Marker& marker : theirs) {
        const auto isOurVersion = [&](const Marker& other) {
            return other.name == marker.name && !contains(theirs, other) &&
                   (other.range == marker.range || other.range.overlaps(marker.range));
        };
        if (contains(ours, marker)) {
            continue;
        }
        const std::string range = fmt::format("from {} to {}", clockText(marker.range.start, 3),
                                              clockText(marker.range.end, 3));
        if (std::ranges::any_of(ours, isOurVersion)) {
            remarks.push_back(fmt::format("keeps its marker {}; the bundle's runs {} and is {}.",
                                          shown(marker.name), range,
                                          marker.excluded ? "excluded" : "not excluded"));
            continue;
        }
        ours.push_back(marker);
        if (marker.excluded) {
            remarks.push_back(fmt::format(
                "now leaves the time {} out of its figures, as the bundle does.", range));
        }
    }
}

void mergeTarget(std::optional<double>& ours, std::optional<double> theirs, Remarks& remarks) {
    Target target{ours.value_or(0)};
    mergeValue("target", target, Target{theirs.value_or(0)}, remarks);
    ours = ours ? ours : theirs;
}

/// An offset goes with the way that it was found. One that is only assumed has not been set.
void mergeAlignment(Annotations& ours, const Annotations& theirs, Remarks& remarks) {
    if (ours.videoAlignment != VideoAlignment::Assumed && ours.videoOffset == Nanos{} &&
        theirs.videoOffset != Nanos{}) {
        remarks.push_back(fmt::format("keeps its video offset, 0 s; the bundle has {}.",
                                      shown(theirs.videoOffset)));
        return;
    }
    mergeValue("video offset", ours.videoOffset, theirs.videoOffset, remarks);
    if (ours.videoAlignment == VideoAlignment::Assumed && ours.videoOffset == theirs.videoOffset) {
        ours.videoAlignment = theirs.videoAlignment;
    }
}

void mergeDrops(std::vector<DropReview>& ours, const std::vector<DropReview>& theirs,
                Remarks& remarks) {
    for (const DropReview& review : theirs) {
        const auto same = std::ranges::find(ours, review.range, &DropReview::range);
        if (same == ours.end()) {
            ours.push_back(review);
            continue;
        }
        mergeNote(same->note, review.note);
        if (same->verdict == DropVerdict::None) {
            same->verdict = review.verdict;
        } else if (review.verdict != DropVerdict::None && review.verdict != same->verdict) {
            remarks.push_back(
                fmt::format("keeps its verdict on the drop at {}, {}; the bundle has {}.",
                            clockText(review.range.start, 3), dropVerdictName(same->verdict),
                            dropVerdictName(review.verdict)));
        }
    }
}

bool sameFrames(const Scene& a, const Scene& b) {
    return a.startFrame == b.startFrame && a.endFrame == b.endFrame;
}

/// Keeps a person's pick where it can be seen and accepted, but out of every statistic.
void setAside(std::vector<Scene>& ours, Scene scene, Remarks& remarks) {
    const std::string name = scene.name;
    const std::string base = std::string(baseNameOf(name)) + " (bundle)";
    if (std::ranges::any_of(ours, [&](const Scene& other) {
            return baseNameOf(other.name) == base && sameFrames(other, scene);
        })) {
        return;
    }
    for (int run = 1; std::ranges::find(ours, scene.name, &Scene::name) != ours.end() || run == 1;
         ++run) {
        scene.name = runName(base, run);
    }
    scene.reason = scene.status == SceneStatus::Excluded
                       ? "A bundle excludes it: " + scene.reason
                       : "A bundle's pick, which disagrees with this library's.";
    scene.status = SceneStatus::Excluded;
    remarks.push_back(fmt::format("keeps its own pick of {}; the bundle's is excluded as {}.",
                                  shown(name), shown(scene.name)));
    ours.push_back(std::move(scene));
}

void mergeScenes(std::vector<Scene>& ours, const std::vector<Scene>& theirs, Remarks& remarks) {
    std::vector<Scene> byRank = theirs; // So that a proposal finds every pick in its place.
    std::ranges::stable_partition(byRank, isDecided);
    for (const Scene& scene : byRank) {
        const auto isSame = [&](const Scene& other) {
            return baseNameOf(other.name) == baseNameOf(scene.name) && sameFrames(other, scene) &&
                   other.status == scene.status;
        };
        // Two picks of different scenes may well overlap, as may any that the bundle has together.
        const auto isRival = [&](const Scene& other) {
            const bool mayOverlap =
                contains(theirs, other) || (isDecided(other) && isDecided(scene) &&
                                            baseNameOf(other.name) != baseNameOf(scene.name));
            return other.name == scene.name ||
                   (!mayOverlap && (overlap(other, scene) || sameFrames(other, scene)));
        };
        const auto outranks = [&](const Scene& other) {
            return isRival(other) && (isDecided(other) || !isDecided(scene));
        };
        if (std::ranges::any_of(ours, isSame)) {
            continue;
        }
        if (std::ranges::none_of(ours, outranks)) {
            std::erase_if(ours, isRival);
            ours.push_back(scene);
        } else if (isDecided(scene)) {
            setAside(ours, scene, remarks);
        }
    }
}

} // namespace

std::vector<std::string> mergeAnnotations(Annotations& ours, const Annotations& theirs) {
    Remarks remarks;
    mergeValue("name", ours.labels.name, theirs.labels.name, remarks);
    mergeValue("app", ours.labels.app, theirs.labels.app, remarks);
    mergeValue("version", ours.labels.version, theirs.labels.version, remarks);
    mergeValue("device", ours.labels.device, theirs.labels.device, remarks);
    mergeValue("scenario", ours.labels.scenario, theirs.labels.scenario, remarks);
    mergeValue("stream", ours.choices.stream, theirs.choices.stream, remarks);
    mergeValue("profile", ours.choices.profile, theirs.choices.profile, remarks);
    mergeValue("refresh rate", ours.choices.refreshHz, theirs.choices.refreshHz, remarks);
    mergeValue("capture rate", ours.captureHz, theirs.captureHz, remarks);
    mergeTarget(ours.choices.targetFps, theirs.choices.targetFps, remarks);
    mergeAlignment(ours, theirs, remarks);
    mergeDrops(ours.drops, theirs.drops, remarks);
    mergeNote(ours.note, theirs.note);
    addMissing(ours.labels.tags, theirs.labels.tags);
    addMissing(ours.areas, theirs.areas);
    mergeMarkers(ours.markers, theirs.markers, remarks);
    mergeScenes(ours.scenes, theirs.scenes, remarks);
    ours.normalise();
    return remarks;
}

} // namespace framelens::app
