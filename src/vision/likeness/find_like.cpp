#include "src/vision/likeness/endings.h"
#include "src/vision/likeness/example.h"

#include <algorithm>

// Each frame is put with the example's picture that it is nearest to, which cancels whatever
// differs between runs in all of them. A repeat leaves the first picture and reaches the last.
namespace framelens::vision {
namespace likeness {
namespace {

using namespace std::chrono_literals;

/// A frame can stand for a picture up to this share of the way to the example's farthest one.
constexpr double reachShare = 0.35;
/// However little the example changes, another run may differ from it by this much.
constexpr double leastReach = 1;
/// An end is sure within this share of the way to the stage that looks most like it.
constexpr double sureShare = 0.35;
constexpr double sureSlack = 0.1;
/// A touch may be held this much longer than twice the example's.
constexpr Nanos leadSlack = 400ms;
/// An animation can pass near the first picture, but does not stay there this long.
constexpr Nanos shortestRest = 200ms;

/// An end that the example had reached this long before is not what the person saw change.
constexpr Nanos longestEarlyEnd = 120ms;
constexpr const char* noTouch = "No touch like the example's comes before the change.";

/// Which of the detector's frames the person's start is, so that repeats can take the same.
using StartRule = FrameNumber Proposal::*;

StartRule startRuleOf(const std::vector<Proposal>& general, FrameNumber start) {
    for (const StartRule rule : {&Proposal::firstChange, &Proposal::start}) {
        if (std::ranges::count(general, start, rule) > 0) {
            return rule;
        }
    }
    return nullptr;
}

class Matcher {
public:
    Matcher(const Recording& recording, const Example& example, StartRule startRule,
            const std::vector<Proposal>& general, const Task& task)
        : m_recording(recording), m_example(example), m_startRule(startRule), m_general(general) {
        std::vector<Cells> pictures{example.before, example.end};
        pictures.insert(pictures.end(), example.stages.begin(), example.stages.end());
        m_curves = curvesOf(recording, pictures, example.mask, task);
        classify(pictures);
    }

    std::vector<Proposal> repeats() const {
        std::vector<Proposal> found;
        std::vector<Stretch> rests = stretchesOf(m_isBefore);
        std::erase_if(rests, [this](Stretch rest) {
            return rest.first > 0 && rest.last < lastFrame() &&
                   timeBetween(m_recording, rest.first, rest.last + 1) < shortestRest;
        });
        for (std::size_t i = 0; i < rests.size(); ++i) {
            const FrameNumber earliest = found.empty() ? 0 : found.back().end;
            const Stretch rest{std::max(rests[i].first, earliest), rests[i].last};
            const Stretch away{rest.last + 1,
                               i + 1 < rests.size() ? rests[i + 1].last : lastFrame()};
            if (rest.first <= rest.last && away.first <= away.last) {
                if (const std::optional<Proposal> scene = repeatIn(rest, away, rests.size() == 1)) {
                    found.push_back(*scene);
                }
            }
        }
        return found.empty() ? repeatsWithOtherStart() : found;
    }

private:
    const Curve& toBefore() const { return m_curves[0]; }
    const Curve& toEnd() const { return m_curves[1]; }
    FrameNumber lastFrame() const { return static_cast<FrameNumber>(toEnd().size()) - 1; }

    void classify(const std::vector<Cells>& pictures) {
        Curve spread;
        for (const Cells& picture : pictures) {
            spread.push_back(distance(picture, m_example.end, m_example.mask));
        }
        const double farthest = std::ranges::max(spread);
        const double reach = std::max(leastReach, reachShare * farthest);
        // A refresh ends on the screen that it began on.
        m_isLoop = spread[0] < farthest / 10;
        m_nearestRival = farthest;
        for (std::size_t i = 0; i < spread.size(); ++i) {
            if (i >= 2 || (i == 0 && !m_isLoop)) {
                m_nearestRival = std::min(m_nearestRival, spread[i]);
            }
        }
        for (FrameNumber frame = 0; frame <= lastFrame(); ++frame) {
            const auto nearest = std::ranges::min_element(
                m_curves, {}, [frame](const Curve& curve) { return curve[frame]; });
            const auto picture = (*nearest)[frame] <= reach ? nearest - m_curves.begin() : -1;
            m_isBefore.push_back(picture == 0 || (m_isLoop && picture == 1));
            m_isEnd.push_back(picture == 1 || (m_isLoop && picture == 0));
            m_isStage.push_back(picture >= 2);
        }
    }

    /// `rest` shows the example's first picture, and `away` lasts until that is left again.
    std::optional<Proposal> repeatIn(Stretch rest, Stretch away, bool isOnlyRest) const {
        const auto detected = std::ranges::find_if(m_general, [&](const Proposal& proposal) {
            return proposal.start > rest.first && proposal.start <= away.first &&
                   proposal.end >= away.first;
        });
        const Proposal* general = detected == m_general.end() ? nullptr : &*detected;

        Proposal scene{.confidence = 0.95};
        if (const std::optional<FrameNumber> end = endIn(away)) {
            scene.end = *end;
            if (lowestIn(toEnd(), {*end, away.last}) > sureShare * m_nearestRival + sureSlack) {
                doubt(scene, 0.45, "The end differs from the example's.");
            }
        } else if (general && (isOnlyRest || passesStage(*general))) {
            scene.end = std::min(general->end, away.last);
            doubt(scene, 0.25, "It starts like the example, but never reaches its end.");
        } else {
            return std::nullopt;
        }
        placeStart(scene, tailOf(rest), general);
        scene.start = std::min(scene.start, scene.end);
        scene.firstChange =
            std::clamp(general ? general->firstChange : scene.start, scene.start, scene.end);
        if (!m_example.stages.empty() && !passesStage(scene)) {
            if (m_isLoop) {
                return std::nullopt; // Any scroll leaves this screen and comes back to it.
            }
            doubt(scene, 0.6, "It skips the example's loading screens, as a warm start would.");
            takeLastTouch(scene);
        }
        if (m_example.stillBeforeEnd > longestEarlyEnd) {
            doubt(scene, 0.4, "Nothing changes at the example's end, outside ignored areas.");
        }
        if (timeBetween(m_recording, 0, scene.start) < shortestRest / 2) {
            doubt(scene, 0.55, "The recording begins too late to be sure of the start.");
        }
        return scene;
    }

    /// Where other actions lie between the first picture and the end, the last one led there.
    void takeLastTouch(Proposal& scene) const {
        for (const Proposal& later : m_general) {
            if (later.start > scene.firstChange && later.start < later.firstChange &&
                later.firstChange <= scene.end) {
                scene.start = m_startRule ? later.*m_startRule : later.start;
                scene.firstChange = later.firstChange;
                doubt(scene, 0.55, "It starts on another screen than the example.");
            }
        }
    }

    /// The last frames of a rest, in which the start must be.
    Stretch tailOf(Stretch rest) const {
        const Nanos longest = 2 * m_example.lead + leadSlack;
        FrameNumber first = rest.last;
        while (first > rest.first && timeBetween(m_recording, first, rest.last + 1) <= longest) {
            --first;
        }
        return {first, rest.last};
    }

    /// From the start until the screen has plainly changed, measured as the example's was.
    Nanos leadOf(const Proposal& scene) const {
        FrameNumber frame = scene.start;
        const double plain = toBefore()[std::max(0, frame - 1)] + m_example.plainChange;
        while (frame < scene.end && toBefore()[frame] < plain) {
            ++frame;
        }
        return timeBetween(m_recording, scene.start, frame);
    }

    /// The first frame that has moved as far from the rest as the example's start had.
    std::optional<FrameNumber> departureIn(Stretch tail) const {
        if (m_example.firstStep <= negligible) {
            return std::nullopt;
        }
        const Curve& curve = toBefore();
        FrameNumber frame = arrivalIn(curve, tail, m_example.firstStep);
        const double moved = curve[frame] + m_example.firstStep / 2;
        while (frame <= tail.last && curve[frame] <= moved) {
            ++frame;
        }
        return frame;
    }

    void placeStart(Proposal& scene, Stretch tail, const Proposal* general) const {
        const std::optional<FrameNumber> departure = departureIn(tail);
        // The example shows what a touch looks like here, so it can see one that the detector
        // missed.
        const bool missedTouch = general && departure && *departure < general->start &&
                                 general->start == general->firstChange;
        if (general && m_startRule && !missedTouch) {
            scene.start = general->*m_startRule;
            if (m_startRule == &Proposal::start && general->start == general->firstChange) {
                doubt(scene, 0.5, noTouch);
            }
            if (departure && std::abs(*departure - scene.start) > 2) {
                doubt(scene, 0.6, "The start looks different from the example's.");
            }
        } else if (departure) {
            scene.start = *departure;
            scene.confidence = std::min(scene.confidence, 0.8);
            if (3 * leadOf(scene) < m_example.lead) {
                doubt(scene, 0.5, noTouch);
            }
        } else {
            scene.start = general ? general->start : tail.last + 1;
            doubt(scene, 0.4, "Nothing changes at the example's start, so the start is a guess.");
        }
    }

    /// The earliest stay at the end picture that is about as good as the best.
    std::optional<FrameNumber> endIn(Stretch away) const {
        std::vector<Stretch> stays =
            stretchesOf({m_isEnd.begin() + away.first, m_isEnd.begin() + away.last + 1});
        if (stays.empty()) {
            return std::nullopt;
        }
        Curve floors;
        for (Stretch& stay : stays) {
            stay = {stay.first + away.first, stay.last + away.first};
            floors.push_back(lowestIn(toEnd(), stay));
        }
        const double good = 1.5 * std::ranges::min(floors) + sureSlack;
        const auto chosen = std::ranges::find_if(floors, [&](double d) { return d <= good; });
        return arrivalIn(toEnd(), stays[chosen - floors.begin()], m_example.lastStep);
    }

    /// Tells a failed repeat from a tap on something else.
    bool passesStage(const Proposal& proposal) const {
        const auto last = m_isStage.begin() + proposal.end + 1;
        return std::find(m_isStage.begin() + proposal.start, last, true) != last;
    }

    std::vector<Proposal> repeatsWithOtherStart() const {
        std::vector<Proposal> found =
            scenesEndingAt(m_recording, toEnd(), m_example.lastStep, m_general);
        std::erase_if(found, [this](const Proposal& scene) { return !m_isEnd[scene.end]; });
        for (Proposal& scene : found) {
            scene.start = m_startRule ? scene.*m_startRule : scene.start;
            doubt(scene, 0.55, "It starts on another screen than the example.");
        }
        return found;
    }

    const Recording& m_recording;
    const Example& m_example;
    StartRule m_startRule;
    const std::vector<Proposal>& m_general;
    std::vector<Curve> m_curves; ///< To the picture before, to the end, then to each stage.
    double m_nearestRival = 0;   ///< From the end to the other picture that is most like it.
    bool m_isLoop = false;
    std::vector<bool> m_isBefore;
    std::vector<bool> m_isEnd;
    std::vector<bool> m_isStage;
};

} // namespace
} // namespace likeness

Findings findLike(const Recording& recording, const Recording& example, FrameNumber start,
                  FrameNumber end, const Task& task) {
    using namespace likeness;
    if (!isSameShape(example.index.size, recording.index.size)) {
        return {.whyNone = "The recording has another shape than the example's."};
    }
    const Size size = glimpseSizeOf(recording);
    const Example pictures =
        exampleOf(example, start, end, size, maskOf(recording, size), task.part(0, 0.1));
    const StartRule rule =
        startRuleOf(proposeScenes(example, task.part(0.1, 0.3)).proposals, start);

    Findings findings = proposeScenes(recording, task.part(0.3, 0.5));
    findings.proposals =
        Matcher(recording, pictures, rule, findings.proposals, task.part(0.5, 1)).repeats();
    findings.whyNone = findings.proposals.empty() ? "Nothing here looks like the example." : "";
    return findings;
}

} // namespace framelens::vision
