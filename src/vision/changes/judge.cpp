#include "framelens/vision/change_meter.h"
#include "src/vision/changes/step_series.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace framelens::vision {
namespace {

using namespace std::chrono_literals;

// Peaks, in luma levels.
constexpr float leastTolerance = 2;
constexpr float mostTolerance = 8;
constexpr float largestRefinement = 25;
constexpr float largestKeyframePulse = 50;

constexpr float noiseMargin = 1.5F;

// A step's strength as a share of the strongest near it.
constexpr float echoShare = 0.2F;
constexpr float usualDipShare = 0.4F;
constexpr float surelyNoDipShare = 0.65F;

class Judge {
public:
    Judge(std::span<const FrameStep> steps, const VideoIndex& index)
        : m_steps(steps, index.times), m_count(m_steps.count()), m_frames(steps.size()) {
        // Where nearly every frame is a keyframe, none stands out.
        if (3 * index.keyframes.size() < steps.size()) {
            for (const FrameNumber frame : index.keyframes) {
                m_frames.at(frame).isKey = true;
            }
        }
        m_frames.front().isKey = true;
    }

    PictureChanges run() {
        const std::vector<bool> gradual = m_steps.gradualChanges();
        for (int frame = 1; frame < m_count; ++frame) {
            m_frames[frame].share = m_steps.shareOf(frame, nearby);
            m_frames[frame].isGradual = gradual[frame];
        }
        m_tolerance = noiseTolerance();
        m_dipShare = dipShare();
        for (int frame = 1; frame < m_count; ++frame) {
            if (m_steps.movesLocally(frame)) {
                m_frames[frame].share = 1; // Larger steps elsewhere do not dwarf it.
            }
            m_frames[frame].isNew = standsOut(frame);
        }
        dropOffBeats();
        dropFaintFlicker();
        dropRefinements();
        dropKeyframePulses();

        PictureChanges changes{
            .newPictures = {0}, .tolerance = m_tolerance, .doubtfulShare = doubtfulShare()};
        for (int frame = 1; frame < m_count; ++frame) {
            if (m_frames[frame].isNew) {
                changes.newPictures.push_back(frame);
            }
        }
        return changes;
    }

private:
    struct Frame {
        float share = 1; ///< Of the strongest steps nearby.
        bool isKey = false;
        bool isGradual = false;
        bool isNew = false;
        bool isGuessed = false;
    };

    /// A little over the steps of those stretches in which the picture gets nowhere.
    float noiseTolerance() const {
        constexpr std::size_t leastSamples = 8;
        std::vector<float> peaks;
        for (int frame = 1; frame < m_count; ++frame) {
            const FrameStep& step = m_steps[frame];
            const Frame& each = m_frames[frame];
            if (step.drift < calmDrift && step.peak >= leastChange && !each.isGradual &&
                !each.isKey) {
                peaks.push_back(step.peak);
            }
        }
        if (peaks.size() < leastSamples) {
            return leastTolerance;
        }
        const auto high = peaks.begin() + std::ssize(peaks) * 9 / 10;
        std::ranges::nth_element(peaks, high);
        return std::clamp(noiseMargin * *high, leastTolerance, mostTolerance);
    }

    /// The share that best parts this file's repeats from its changes: the one with fewest frames
    /// near it.
    float dipShare() const {
        constexpr float width = 0.08F;
        const auto crowdAt = [&](float share) {
            float crowd = std::abs(share - usualDipShare);
            for (const Frame& frame : m_frames) {
                crowd += std::max(0.0F, 1 - std::abs(frame.share - share) / width);
            }
            return crowd;
        };
        return std::ranges::min({0.3F, 0.35F, usualDipShare, 0.45F, 0.5F}, {}, crowdAt);
    }

    bool standsOut(int frame) const {
        const float peak = m_steps[frame].peak;
        if (m_frames[frame].share < m_dipShare) {
            return false;
        }
        const float least = m_tolerance * (m_steps[frame].drift < calmDrift ? noiseMargin : 1);
        return m_frames[frame].isGradual ||
               (peak > least &&
                (peak > largestRefinement || m_steps.shareOf(frame, further) >= echoShare));
    }

    /// Where repeats are coded too coarsely to fall far below the changes, their rhythm shows.
    void dropOffBeats() {
        for (int frame = 1; frame < m_count; ++frame) {
            Frame& each = m_frames[frame];
            const bool isWeak =
                each.share < surelyNoDipShare || m_steps[frame].peak <= largestRefinement;
            if (each.isNew && isWeak && m_steps.isOffBeat(frame)) {
                each.isNew = false;
                each.isGuessed = true;
            }
        }
    }

    /// The last of a fade moves by a level in some frames and by none in others, which is rounding
    /// and not a dropped frame. So the faintest steps count only in long unbroken runs.
    void dropFaintFlicker() {
        constexpr float faint = 3;
        constexpr int longRun = 12;
        for (int first = 1, end = 1; first < m_count; first = ++end) {
            while (end < m_count && m_frames[end].isNew) {
                ++end;
            }
            for (int frame = first; frame < end && end - first < longRun; ++frame) {
                m_frames[frame].isNew = m_steps[frame].peak > faint || !m_frames[frame].isGradual;
            }
        }
    }

    bool followsKeyframe(int frame) const {
        return std::any_of(m_frames.begin() + m_steps.edgeOf(frame, -1, further),
                           m_frames.begin() + frame, [](const Frame& each) { return each.isKey; });
    }

    /// An encoder goes on sharpening a picture after a change or a keyframe, and lets a little of
    /// a change into the frames before it. Either borders on frames at rest.
    void dropRefinements() {
        const auto mayBeEcho = [&](int frame) {
            return !m_frames[frame].isGradual && m_steps[frame].peak <= largestRefinement;
        };
        const auto isEchoOf = [&](int frame, int direction, Reach reach) {
            return m_steps[frame].strength < echoShare * m_steps.strongest(frame, direction, reach);
        };
        const auto isBlip = [&](int frame) {
            return m_steps[frame].peak < mostTolerance && restsFrom(frame, 1);
        };
        const auto diesAway = [&](int frame) {
            constexpr float steepestFall = 3;
            return m_steps[frame].strength < steepestFall * m_steps.strongest(frame, 1, nearby);
        };
        for (int frame = m_count - 2; frame > 0; --frame) {
            if (m_frames[frame].isNew && mayBeEcho(frame) && restsFrom(frame, 1) &&
                (isEchoOf(frame, -1, further) || (followsKeyframe(frame) && diesAway(frame)))) {
                m_frames[frame].isNew = false;
            }
        }
        for (int frame = 1; frame < m_count; ++frame) {
            if (m_frames[frame].isNew && mayBeEcho(frame) && restsFrom(frame, -1) &&
                (isEchoOf(frame, 1, nearby) || isBlip(frame))) {
                m_frames[frame].isNew = false;
            }
        }
    }

    /// Whether no new picture comes for longer than a slow game holds one.
    bool restsFrom(int frame, int direction) const {
        for (int other = m_steps.edgeOf(frame, direction, {6, 100ms}); other != frame;
             other -= direction) {
            if (m_frames[other].isNew) {
                return false;
            }
        }
        return true;
    }

    /// What the frames around would make of this one, if they keep a strict rhythm.
    std::optional<bool> isNewByRhythm(int frame) const {
        constexpr int longestBeat = 6;
        const int first = std::max(1, frame - 2 * longestBeat);
        const int last = std::min(m_count - 1, frame + 2 * longestBeat);
        for (int beat = 1; beat <= longestBeat && 2 * beat <= last - first; ++beat) {
            const int standIn = frame - beat >= first ? frame - beat : frame + beat;
            const auto stateOf = [&](int at) { return m_frames[at == frame ? standIn : at].isNew; };
            bool holds = true;
            for (int at = first; holds && at + beat <= last; ++at) {
                holds = stateOf(at) == stateOf(at + beat);
            }
            if (holds) {
                return stateOf(frame);
            }
        }
        return std::nullopt;
    }

    /// A keyframe codes the whole picture afresh, which moves every cell a little.
    void dropKeyframePulses() {
        for (int frame = 1; frame < m_count; ++frame) {
            Frame& each = m_frames[frame];
            if (each.isKey && each.isNew && m_steps[frame].peak <= largestKeyframePulse) {
                each.isNew =
                    isNewByRhythm(frame).value_or(!restsFrom(frame, -1) || !restsFrom(frame, 1));
            }
        }
    }

    /// Of the frames that were or might have been new.
    double doubtfulShare() const {
        constexpr float nearlyEnough = 0.75F;
        constexpr float clearShare = 0.55F;
        constexpr int enoughToTell = 30;
        int doubtful = 0;
        int sure = 0;
        for (int frame = 1; frame < m_count; ++frame) {
            const FrameStep& step = m_steps[frame];
            const Frame& each = m_frames[frame];
            const bool isNearTolerance = !each.isGradual && step.peak > m_tolerance / 2 &&
                                         step.peak < noiseMargin * m_tolerance;
            if (each.isNew) {
                ++(each.share < clearShare || isNearTolerance || m_steps.isBlended(frame) ? doubtful
                                                                                          : sure);
            } else if (each.isGuessed || ((isNearTolerance || step.peak > m_tolerance) &&
                                          each.share > nearlyEnough * m_dipShare &&
                                          !restsFrom(frame, -1) && !restsFrom(frame, 1))) {
                ++doubtful;
            }
        }
        return static_cast<double>(doubtful) / std::max(doubtful + sure, enoughToTell);
    }

    StepSeries m_steps;
    int m_count;
    std::vector<Frame> m_frames;
    float m_tolerance = leastTolerance;
    float m_dipShare = usualDipShare;
};

} // namespace

PictureChanges judgeChanges(std::span<const FrameStep> steps, const VideoIndex& index) {
    return Judge(steps, index).run();
}

} // namespace framelens::vision
