#include "src/vision/scenes/pauses.h"

namespace framelens::vision::scenes {
namespace {

// How long an app may stand still and yet be loading, by what it shows and what comes next.
constexpr Nanos beforeSmallAddition = 500ms;
constexpr Nanos beforeAnything = 800ms; ///< People take longer to act on a new screen.
constexpr Nanos beforePartOfPage = 1200ms;
constexpr Nanos beforeMainReaction = 2s;
constexpr Nanos onHalfFilledPage = 2500ms;
constexpr Nanos besideAnimation = 3s;
constexpr Nanos onUsualSplash = 4s;
constexpr Nanos onSparsePage = 5s;
constexpr Nanos onAdvert = 5500ms;
constexpr Nanos onSplash = 12s;

/// A spinner shows this soon after its screen, and goes about when the content comes.
constexpr Nanos spinnerComes = 1500ms;
constexpr Nanos spinnerGoes = 500ms;

/// A small change that is followed sooner than this is how a larger one begins.
constexpr Nanos quickestReaction = 40ms;

/// Shares of the picture.
constexpr double sameScreen = 0.1;
constexpr double otherScreen = 0.5;
constexpr double muchMoreDetail = 0.15;

const Spinner* spinnerThrough(const Evidence& evidence, const Draft& draft, FrameNumber next) {
    const Stage& stage = evidence.stage;
    const std::vector<Spinner>& spinners = evidence.events.spinners;
    for (auto it = std::ranges::lower_bound(spinners, draft.start(), {}, &Spinner::first);
         it != spinners.end() && stage.between(draft.lastChange, it->first) <= spinnerComes; ++it) {
        if (it->first < next && std::chrono::abs(stage.between(it->last, next)) <= spinnerGoes) {
            return &*it;
        }
    }
    return nullptr;
}

bool caretBlinksBetween(const Events& events, FrameNumber from, FrameNumber to) {
    const auto blink = std::ranges::upper_bound(events.caretBlinks, from);
    return blink != events.caretBlinks.end() && *blink < to;
}

/// What a pause lies between.
struct Outlook {
    Nanos length;
    const Screen& origin; ///< Before the scene.
    const Screen& shown;
    const Screen& next;
    const Spinner* spinner;

    bool fills() const { return fillsIn(shown, next); }
    bool replaced() const { return difference(shown, next) >= otherScreen; }
    bool goesBack() const { return !fills() && difference(origin, next) < sameScreen; }
};

bool showsPlaceholder(const Outlook& pause) {
    if (pause.spinner != nullptr && (pause.spinner->centred || pause.shown.isSparse())) {
        return true;
    }
    if (pause.shown.isSplash() || (pause.shown.isBlank() && pause.fills())) {
        return pause.length <= onSplash;
    }
    return pause.shown.isSparse() && pause.fills() && pause.length <= onSparsePage;
}

/// A launch that stops on a full picture, which then gives way by itself.
bool showsAdvert(const Outlook& pause, const Draft& draft) {
    return draft.touch && draft.touch->dot && pause.length <= onAdvert && pause.replaced() &&
           difference(pause.origin, pause.shown) >= otherScreen && !pause.shown.isSparse();
}

bool mayStillLoad(const Outlook& pause, const Draft& draft) {
    const bool fillsMuch =
        pause.fills() && pause.next.detail >= pause.shown.detail + muchMoreDetail;
    return (!draft.broad && pause.length <= beforeMainReaction) ||
           (!pause.replaced() && pause.length <= beforePartOfPage) ||
           (fillsMuch && pause.length <= onHalfFilledPage) ||
           (pause.spinner != nullptr && pause.length <= besideAnimation) ||
           showsAdvert(pause, draft);
}

/// Whether the movement that begins with this change is broad at some point.
bool growsBroad(const Evidence& evidence, const Change& first) {
    const std::vector<Change>& changes = evidence.events.changes;
    const FrameNumber rest = evidence.screens.after(first.frame).frame;
    return std::any_of(std::ranges::lower_bound(changes, first.frame, {}, &Change::frame),
                       std::ranges::upper_bound(changes, rest, {}, &Change::frame),
                       [](const Change& change) { return change.broad; });
}

} // namespace

Pause judgePause(const Evidence& evidence, const Draft& draft, const Change& next) {
    const Outlook pause{.length = evidence.stage.between(draft.lastChange, next.frame),
                        .origin = evidence.screens.before(draft.start()),
                        .shown = evidence.screens.before(next.frame),
                        .next = evidence.screens.after(next.frame),
                        .spinner = spinnerThrough(evidence, draft, next.frame)};
    if (pause.length <= shortestRest) {
        return Pause::Loading;
    }
    const bool awaitsTyping = !pause.shown.isSplash() && pause.spinner == nullptr &&
                              caretBlinksBetween(evidence.events, draft.lastChange, next.frame);
    if (!growsBroad(evidence, next)) {
        const bool prompt = draft.broad && pause.length <= beforeSmallAddition;
        const bool awaited = (pause.fills() || pause.spinner != nullptr) &&
                             (draft.broad || pause.spinner != nullptr) && showsPlaceholder(pause);
        return !awaitsTyping && (prompt || awaited) ? Pause::Loading : Pause::Done;
    }
    if (awaitsTyping && draft.broad) {
        return pause.length <= beforeSmallAddition ? Pause::Doubtful : Pause::Done;
    }
    if (pause.length <= beforeAnything) {
        const bool plausible = pause.length <= beforeSmallAddition || pause.shown.isSparse();
        return plausible ? Pause::Loading : Pause::Doubtful;
    }
    if (draft.broad && pause.goesBack()) {
        return Pause::Done;
    }
    if (showsPlaceholder(pause)) {
        // A page with a title and a few lines, or a long stay on a logo, may be all there is.
        const bool plain = pause.spinner != nullptr || pause.shown.isBlank() ||
                           (pause.shown.isSplash() && pause.length <= onUsualSplash);
        return plain ? Pause::Loading : Pause::Doubtful;
    }
    return mayStillLoad(pause, draft) ? Pause::Doubtful : Pause::Done;
}

bool interrupts(const Evidence& evidence, const Draft& draft, const Touch& touch,
                const Change& reaction) {
    const Nanos still = evidence.stage.between(draft.lastChange, touch.first);
    const Nanos lead = evidence.stage.between(touch.first, reaction.frame);
    const Screen& shown = evidence.screens.before(touch.first);
    const bool mayBeLoading = draft.broad && shown.isSparse();
    if (still > (mayBeLoading ? onSparsePage : beforePartOfPage)) {
        return true;
    }
    if (touch.animated || lead < quickestReaction ||
        still <= (draft.broad ? shortestRest : quickestReaction)) {
        return false;
    }
    if (!mayBeLoading) {
        // Thumbnails that load one by one are solid too, but each comes in one frame and stays.
        return (touch.dot || touch.gentle) && (touch.last > touch.first || reaction.broad);
    }
    // Logos, captions and spinners come one by one on a sparse screen, mostly in its middle;
    // and a blank one has nothing to tap.
    if (!shown.titled && (shown.isBlank() || evidence.stage.isCentred(touch.box))) {
        return false;
    }
    const bool pressed = (touch.gentle || still > beforePartOfPage) && shown.titled &&
                         lead <= beforeSmallAddition && still > beforeAnything;
    return touch.dot || pressed;
}

} // namespace framelens::vision::scenes
