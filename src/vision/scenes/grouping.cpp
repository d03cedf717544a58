#include "src/vision/scenes/grouping.h"

#include "src/vision/scenes/pauses.h"

namespace framelens::vision::scenes {
namespace {

/// How long an app may take to react. A dot is surely a touch, so it is given longer.
constexpr Nanos slowestReaction = 1s;
constexpr Nanos slowestReactionToDot = 3s;
/// No finger gets to another place this fast, so what shows there is the reaction.
constexpr Nanos fastestSecondTouch = 350ms;
/// By then the finger has lifted, and its dot and ripple have gone.
constexpr Nanos touchLingers = 1200ms;

class Grouper {
public:
    explicit Grouper(const Evidence& evidence) : m_evidence(evidence), m_stage(evidence.stage) {}

    std::vector<Draft> group() {
        const Events& events = m_evidence.events;
        auto touch = events.touches.begin();
        for (const Change& change : events.changes) {
            for (; touch != events.touches.end() && touch->first <= change.frame; ++touch) {
                take(*touch);
            }
            take(change);
        }
        return std::move(m_drafts);
    }

private:
    const Change* reactionTo(const Touch& touch) const {
        const std::vector<Change>& changes = m_evidence.events.changes;
        const Nanos patience = touch.dot ? slowestReactionToDot : slowestReaction;
        for (auto it = std::ranges::upper_bound(changes, touch.first, {}, &Change::frame);
             it != changes.end() && m_stage.between(touch.last, it->frame) <= patience; ++it) {
            if (goesBeyond(m_stage, *it, touch)) {
                return &*it;
            }
        }
        return nullptr;
    }

    bool lingers(const Touch& touch, FrameNumber frame) const {
        return frame <= touch.last || m_stage.between(touch.first, frame) <= touchLingers;
    }

    /// The touch whose traces may still be on screen.
    Touch* latestTouch() {
        if (m_pending) {
            return &*m_pending;
        }
        return m_drafts.empty() || !m_drafts.back().touch ? nullptr : &*m_drafts.back().touch;
    }

    void take(const Touch& touch) {
        Touch* latest = latestTouch();
        if (latest != nullptr && !latest->animated &&
            (m_pending || lingers(*latest, touch.first)) && latest->box.overlaps(touch.box)) {
            if (m_pending && (touch.dot || touch.gentle)) {
                latest->box = latest->box.joined(touch.box);
                latest->last = std::max(latest->last, touch.last);
            }
            return;
        }
        const Change* reaction = reactionTo(touch);
        if (reaction == nullptr) {
            return;
        }
        if (m_pending
                ? supersedes(touch, *m_pending)
                : m_drafts.empty() || interrupts(m_evidence, m_drafts.back(), touch, *reaction)) {
            m_pending = touch;
        }
    }

    /// Whether the earlier touch came to nothing, and the later one is not its reaction.
    bool supersedes(const Touch& later, const Touch& earlier) const {
        if (later.animated) {
            return false;
        }
        return (later.dot && !earlier.dot && !earlier.gentle) ||
               (m_stage.between(earlier.first, later.first) > fastestSecondTouch &&
                (later.dot || later.gentle || !earlier.dot));
    }

    void take(const Change& change) {
        const Touch* touch = latestTouch();
        if (touch != nullptr && (m_pending || lingers(*touch, change.frame)) &&
            !goesBeyond(m_stage, change, *touch)) {
            return;
        }
        if (m_pending) {
            if (change.frame > m_pending->first) {
                open(change);
            }
        } else if (!extend(change) && change.broad) {
            if (!m_drafts.empty()) {
                Draft& previous = m_drafts.back();
                previous.strayChangeAfter = m_stage.between(previous.lastChange, change.frame);
            }
            open(change);
        }
    }

    void open(const Change& change) {
        m_drafts.push_back({.touch = m_pending,
                            .firstChange = change.frame,
                            .lastChange = change.frame,
                            .lastMovement = change.frame,
                            .broad = change.broad});
        m_pending.reset();
    }

    bool extend(const Change& change) {
        if (m_drafts.empty()) {
            return false;
        }
        Draft& draft = m_drafts.back();
        const Pause pause = judgePause(m_evidence, draft, change);
        if (pause == Pause::Done) {
            return false;
        }
        const Nanos length = m_stage.between(draft.lastChange, change.frame);
        if (pause == Pause::Doubtful) {
            draft.doubtfulPause = std::max(draft.doubtfulPause, length);
        }
        if (length > shortestRest) {
            draft.lastMovement = change.frame;
        } else {
            draft.moving += length;
        }
        draft.lastChange = change.frame;
        draft.broad = draft.broad || change.broad;
        return true;
    }

    const Evidence& m_evidence;
    const Stage& m_stage;
    std::vector<Draft> m_drafts;
    std::optional<Touch> m_pending; ///< A touch that awaits its reaction.
};

} // namespace

std::vector<Draft> groupIntoScenes(const Evidence& evidence) {
    return Grouper(evidence).group();
}

} // namespace framelens::vision::scenes
