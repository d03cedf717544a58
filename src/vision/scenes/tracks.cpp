#include "src/vision/scenes/tracks.h"

namespace framelens::vision::scenes {
namespace {

/// An animation that drops frames stalls for about this long.
constexpr Nanos longestStall = 300ms;

/// In cells: how far the next patch of a spinner or a pointer may lie from the earlier ones.
constexpr int reach = 3;

/// Once a track has shown its size, a patch this many times larger is something else arriving.
constexpr int patchesThatShowSize = 4;
constexpr int suddenGrowth = 3;

bool isSmall(const Stage& stage, const Box& box) {
    return stage.share(box.area()) <= smallShare;
}

bool isWide(const Stage& stage, const Box& box) {
    return stage.share(box.area()) > wideShare;
}

bool continues(const Stage& stage, const Track& track, const Patch& patch) {
    if (!track.box.grown(reach).overlaps(patch.box)) {
        return false;
    }
    if (!track.small) {
        return !isSmall(stage, patch.box) && isWide(stage, patch.box) == isWide(stage, track.box);
    }
    const bool outgrows = std::ssize(track.patches) >= patchesThatShowSize &&
                          patch.cells > suddenGrowth * track.mostCells;
    return !outgrows && isSmall(stage, track.box.joined(patch.box));
}

/// A larger change that runs over a track ends it: what moves there afterwards is new.
bool buries(const Patch& patch, const Track& track) {
    constexpr int timesLarger = 2;
    return patch.plainCells > timesLarger * track.box.area() && patch.box.holds(track.box);
}

} // namespace

std::vector<Track> followPatches(const Stage& stage, const Activity& activity) {
    std::vector<Track> tracks;
    std::vector<std::size_t> live;
    for (int place = 0; place < std::ssize(activity.patches); ++place) {
        const Patch& patch = activity.patches[place];
        std::erase_if(live, [&](std::size_t it) {
            return stage.between(tracks[it].last, patch.frame) > longestStall ||
                   buries(patch, tracks[it]);
        });
        auto found = std::find_if(live.rbegin(), live.rend(), [&](std::size_t it) {
            return continues(stage, tracks[it], patch);
        });
        if (found == live.rend()) {
            const bool onNewScreen = std::ranges::any_of(
                live, [&](std::size_t it) { return isWide(stage, tracks[it].box); });
            live.push_back(tracks.size());
            tracks.push_back({.first = patch.frame,
                              .small = isSmall(stage, patch.box),
                              .onNewScreen = onNewScreen});
            found = live.rbegin();
        }
        Track& track = tracks[*found];
        track.patches.push_back(place);
        track.last = patch.frame;
        track.box = track.box.joined(patch.box);
        track.mostCells = std::max(track.mostCells, patch.cells);
    }
    return tracks;
}

} // namespace framelens::vision::scenes
