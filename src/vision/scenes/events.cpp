#include "src/vision/scenes/events.h"

#include <optional>

namespace framelens::vision::scenes {
namespace {

/// About one short word. Less is a digit of a clock, a pointer or noise.
constexpr double leastContent = 0.0015;
/// A broad change reaches over more than `smallShare`, and plainly changes at least this much.
constexpr double leastBroad = 0.012;

// Sizes in cells, of which the short side has 64.
constexpr int widestCaret = 2;
constexpr int shortestCaret = 3;
constexpr int smallestTouchSide = 3;
constexpr int largestDotSide = 14;
constexpr int fewestTouchCells = 6;
/// How far a ripple or a growing icon spreads round the first sign of a touch.
constexpr int touchSpread = 3;

constexpr double longestDotAspect = 1.6;
/// A disc fills 79% of its box, and less where it lies on its own shade.
constexpr double leastDotFill = 0.35;

/// A finger is in one place: a touch is most of what is new in its frame.
constexpr double leastShareOfFrame = 0.55;
/// What begins this soon after a broad change is a part of it.
constexpr Nanos stillBeforeTouch = 100ms;
/// The frames of a fade are closer together than this.
constexpr Nanos aroundBlip = 100ms;
/// What is animated this early was so before the recording began.
constexpr Nanos recordingOpens = 300ms;

/// A caret, a scroll bar or a progress bar.
bool isHairline(const Stage& stage, const Box& box) {
    const bool spansPicture = box.width() > stage.display().width() * 3 / 4;
    return box.width() <= widestCaret || box.height() <= (spansPicture ? 2 : 1);
}

bool isCaret(const Stage& stage, const Box& box) {
    const bool atEdge = box.right > stage.display().right - widestCaret;
    return box.width() <= widestCaret && box.height() >= shortestCaret && !atEdge;
}

bool isDot(const Patch& patch) {
    const int shortSide = std::min(patch.box.width(), patch.box.height());
    const int longSide = std::max(patch.box.width(), patch.box.height());
    return longSide <= largestDotSide && longSide <= longestDotAspect * shortSide &&
           patch.cells >= leastDotFill * patch.box.area();
}

/// How much a patch catches the eye.
int weightOf(const Patch& patch) {
    constexpr int plainWeight = 4;
    return patch.cells + plainWeight * patch.plainCells;
}

/// For each frame, the weight of all that is new in it.
std::vector<int> frameWeights(const Stage& stage, const Activity& activity,
                              const std::vector<Track>& tracks) {
    std::vector<int> weights(activity.frames.size());
    for (const Track& track : tracks) {
        for (const int place : track.patches) {
            const Patch& patch = activity.patches[place];
            if (track.kind == Track::Kind::Passing && !stage.inStatusBar(patch.box) &&
                !isHairline(stage, patch.box)) {
                weights[patch.frame] += weightOf(patch);
            }
        }
    }
    return weights;
}

std::vector<Patch> contentPatches(const Stage& stage, const Activity& activity,
                                  const std::vector<Track>& tracks) {
    std::vector<Patch> patches;
    for (const Track& track : tracks) {
        for (const int place : track.patches) {
            const Patch& patch = activity.patches[place];
            // A video in a page is content when it first shows.
            const bool arrives = track.kind == Track::Kind::Animated && !track.small &&
                                 !track.onNewScreen && patch.frame == track.first;
            if ((track.kind == Track::Kind::Passing || arrives) && patch.plainCells > 0 &&
                !stage.inStatusBar(patch.box) && !isHairline(stage, patch.box)) {
                patches.push_back(patch);
            }
        }
    }
    std::ranges::stable_sort(patches, {}, &Patch::frame);
    return patches;
}

std::vector<Change> changesOf(const Stage& stage, const std::vector<Patch>& patches) {
    std::vector<Change> changes;
    for (auto patch = patches.begin(); patch != patches.end();) {
        Change change{.frame = patch->frame};
        int cells = 0;
        int covered = 0;
        for (; patch != patches.end() && patch->frame == change.frame; ++patch) {
            change.patches.push_back(*patch);
            cells += patch->plainCells;
            covered += patch->box.area();
            change.sharp = change.sharp || patch->peak >= sharpStep;
        }
        change.broad = stage.share(covered) > smallShare && stage.share(cells) >= leastBroad;
        if (stage.share(cells) >= leastContent) {
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

/// A small, weak change in one frame alone is the encoder mending a corner of the picture.
std::vector<Change> withoutBlips(const Stage& stage, std::vector<Change> changes) {
    const auto apart = [&](std::size_t later) {
        return later == 0 || later == changes.size() ||
               stage.between(changes[later - 1].frame, changes[later].frame) > aroundBlip;
    };
    for (std::size_t at = 0; at < changes.size(); ++at) {
        if (!changes[at].broad && !changes[at].sharp && apart(at) && apart(at + 1)) {
            changes[at].patches.clear();
        }
    }
    std::erase_if(changes, [](const Change& change) { return change.patches.empty(); });
    return changes;
}

bool followsBroadChange(const Stage& stage, const std::vector<Change>& changes, FrameNumber frame) {
    auto change = std::ranges::upper_bound(changes, frame, {}, &Change::frame);
    while (change != changes.begin() &&
           stage.between((--change)->frame, frame) <= stillBeforeTouch) {
        if (change->broad) {
            return true;
        }
    }
    return false;
}

std::optional<Touch> touchIn(const Stage& stage, const Activity& activity, const Track& track,
                             const std::vector<int>& weights) {
    const bool animated = track.kind == Track::Kind::Animated;
    if (!track.small || track.kind == Track::Kind::Periodic ||
        (animated && stage.between(0, track.first) < recordingOpens)) {
        return std::nullopt;
    }
    for (const int place : track.patches) {
        const Patch& patch = activity.patches[place];
        if (patch.cells >= fewestTouchCells &&
            std::min(patch.box.width(), patch.box.height()) >= smallestTouchSide) {
            if (weightOf(patch) < leastShareOfFrame * weights[patch.frame]) {
                return std::nullopt;
            }
            return Touch{.first = patch.frame,
                         .last = track.last,
                         .box = track.box,
                         .dot = isDot(patch),
                         .gentle = patch.peak <= sharpStep,
                         .animated = animated};
        }
    }
    return std::nullopt;
}

} // namespace

Events findEvents(const Stage& stage, const Activity& activity, const std::vector<Track>& tracks) {
    Events events{
        .changes = withoutBlips(stage, changesOf(stage, contentPatches(stage, activity, tracks)))};
    const std::vector<int> weights = frameWeights(stage, activity, tracks);
    for (const Track& track : tracks) {
        if (stage.inStatusBar(track.box)) {
            continue;
        }
        if (isCaret(stage, track.box)) {
            if (weights[track.first] == 0) {
                events.caretBlinks.push_back(track.first);
            }
        } else if (track.kind == Track::Kind::Animated) {
            events.spinners.push_back({track.first, track.last, stage.isCentred(track.box)});
        }
        const std::optional<Touch> touch = touchIn(stage, activity, track, weights);
        if (touch && !followsBroadChange(stage, events.changes, touch->first)) {
            events.touches.push_back(*touch);
        }
    }
    std::ranges::stable_sort(events.touches, {}, &Touch::first);
    return events;
}

bool goesBeyond(const Stage& stage, const Change& change, const Touch& touch) {
    int cells = 0;
    for (const Patch& patch : change.patches) {
        cells += touch.box.grown(touchSpread).holds(patch.box) ? 0 : patch.plainCells;
    }
    return change.broad || stage.share(cells) >= leastContent;
}

} // namespace framelens::vision::scenes
