#include "src/vision/scenes/confidence.h"

#include <string_view>

namespace framelens::vision::scenes {
namespace {

constexpr double withDot = 0.95;
constexpr double withPressedLook = 0.85;
/// Each doubt but the gravest takes this share off, so that the least certain sort first.
constexpr double costOfFurtherDoubt = 0.1;

/// So long must the screen be seen at rest to be taken as settled.
constexpr Nanos seenAtRest = 250ms;
/// The transitions of one scene do not add up to this much.
constexpr Nanos endlessMovement = 3s;
/// A change this soon after the end may be the app's own.
constexpr Nanos suspiciouslySoon = 3s;
/// A tint this soon after other changes may be a part of the page fading in.
constexpr Nanos stillBeforeTint = 1200ms;
constexpr Nanos coarseFrame = 120ms;
constexpr Nanos lateReaction = 1500ms;

struct Doubt {
    bool applies = false;
    double confidence = 0;
    std::string_view reason;
};

/// Where frames come only with changes, one long gap is just a still screen: two are coarse.
bool isCoarseAt(const Stage& stage, FrameNumber frame) {
    const bool farBefore = frame > 0 && stage.between(frame - 1, frame) > coarseFrame;
    const bool farAfter =
        frame < stage.lastFrame() && stage.between(frame, frame + 1) > coarseFrame;
    return farBefore && farAfter;
}

bool hasStaleFrames(const Evidence& evidence, const Proposal& proposal) {
    // What a stale frame soon after the end would have shown may belong to the scene too.
    for (FrameNumber frame = std::max(0, proposal.start - 1);
         frame <= evidence.stage.lastFrame() &&
         evidence.stage.between(proposal.end, frame) <= suspiciouslySoon;
         ++frame) {
        if (evidence.activity.frames[frame].stale) {
            return true;
        }
    }
    return false;
}

bool isDoubtful(const Evidence& evidence, const Touch& touch, FrameNumber reaction) {
    const std::vector<Change>& changes = evidence.events.changes;
    const auto own = std::ranges::lower_bound(changes, touch.first, {}, &Change::frame);
    const bool amidChanges =
        own != changes.begin() && evidence.stage.between(std::prev(own)->frame, touch.first) <=
                                      (touch.dot ? seenAtRest : stillBeforeTint);
    return touch.animated || (!touch.dot && !touch.gentle) || amidChanges ||
           evidence.stage.between(touch.first, reaction) > lateReaction;
}

bool isBesideRestlessArea(const Evidence& evidence, const Proposal& proposal) {
    return std::ranges::any_of(evidence.restless, [&](const RestlessArea& area) {
        return !evidence.stage.inStatusBar(area.box) && area.box.width() > 2 &&
               evidence.stage.between(proposal.end, area.since) <= suspiciouslySoon;
    });
}

/// The gravest first.
std::vector<Doubt> doubtsAbout(const Evidence& evidence, const Draft& draft,
                               const Proposal& proposal) {
    const Stage& stage = evidence.stage;
    const Screen& last = evidence.screens.after(draft.lastChange);
    const std::optional<Touch>& touch = draft.touch;
    return {
        {!stage.index().warnings.empty(), 0.3,
         "The video or its timestamps are damaged, so the time may be wrong."},
        {hasStaleFrames(evidence, proposal), 0.3,
         "The recording moves so much that only some of these frames were searched."},
        {evidence.activity.shaky, 0.4,
         "The picture shakes, so a touch or a faint change may have been missed."},
        {draft.doubtfulPause > Nanos{}, 0.45,
         "The screen stands still on the way, and that may be the real end."},
        {!touch, 0.5, "No touch is visible, so the start is the first change."},
        {stage.between(proposal.end, stage.lastFrame()) < seenAtRest, 0.55,
         "The recording ends before the screen is seen to settle."},
        {touch && isDoubtful(evidence, *touch, proposal.firstChange), 0.55,
         "The small change at the start may not be the touch."},
        {draft.strayChangeAfter.value_or(Nanos::max()) <= suspiciouslySoon, 0.6,
         "The screen changes again soon without a touch, and that may be the real end."},
        {isBesideRestlessArea(evidence, proposal), 0.6,
         "An area never settles; ignore it if it is not part of the content."},
        {draft.broad && last.isSplash(), 0.6,
         "The last screen is nearly empty, so it may still be loading."},
        {!draft.broad, 0.65, "Only a small part of the screen changes, so this may not be a tap."},
        {isCoarseAt(stage, proposal.start) && isCoarseAt(stage, proposal.end), 0.65,
         "The frames at both ends are far apart, so the time is coarse."},
    };
}

} // namespace

void judge(const Evidence& evidence, const Draft& draft, Proposal& proposal) {
    proposal.confidence = draft.touch && draft.touch->dot ? withDot : withPressedLook;
    for (const Doubt& doubt : doubtsAbout(evidence, draft, proposal)) {
        if (doubt.applies && proposal.reason.empty()) {
            proposal.confidence = doubt.confidence;
            proposal.reason = doubt.reason;
        } else if (doubt.applies) {
            proposal.confidence *= 1 - costOfFurtherDoubt;
        }
    }
}

bool neverSettles(const Evidence& evidence, const Draft& draft) {
    const Stage& stage = evidence.stage;
    if (stage.between(draft.lastChange, stage.lastFrame()) >= seenAtRest &&
        !evidence.activity.shaky) {
        return false;
    }
    if (!draft.touch && stage.between(0, draft.lastMovement) < seenAtRest) {
        return stage.between(draft.lastChange, stage.lastFrame()) < seenAtRest ||
               draft.moving > endlessMovement;
    }
    return draft.moving > endlessMovement;
}

} // namespace framelens::vision::scenes
