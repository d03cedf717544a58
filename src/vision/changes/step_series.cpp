#include "src/vision/changes/step_series.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {

int StepSeries::edgeOf(int frame, int direction, Reach reach) const {
    constexpr Nanos pause = std::chrono::milliseconds(120);
    constexpr int mostFrames = 64; // Bounds the work where many frames have one timestamp.
    int edge = frame;
    for (int taken = 0; taken < mostFrames; ++taken, edge += direction) {
        const int next = edge + direction;
        if (next < 0 || next >= count() || abs(m_times[next] - m_times[edge]) > pause ||
            (taken >= reach.frames && abs(m_times[next] - m_times[frame]) > reach.time)) {
            break;
        }
    }
    return edge;
}

float StepSeries::strongest(int frame, int direction, Reach reach) const {
    float most = 0;
    for (int other = edgeOf(frame, direction, reach); other != frame; other -= direction) {
        most = std::max(most, m_steps[other].strength);
    }
    return most;
}

bool StepSeries::isSharpest(int frame, Reach reach) const {
    constexpr float sharp = 60;
    const auto first = m_steps.begin() + edgeOf(frame, -1, reach);
    const auto end = m_steps.begin() + edgeOf(frame, 1, reach) + 1;
    const float peak = m_steps[frame].peak;
    return peak > sharp &&
           peak > 0.8F * std::ranges::max_element(first, end, {}, &FrameStep::peak)->peak;
}

bool StepSeries::movesLocally(int frame) const {
    constexpr Reach reach{6};
    constexpr int leastSteps = 3;
    return m_steps[frame].isLocal &&
           std::count_if(m_steps.begin() + edgeOf(frame, -1, reach),
                         m_steps.begin() + edgeOf(frame, 1, reach) + 1,
                         [](const FrameStep& step) { return step.isLocal; }) >= leastSteps;
}

float StepSeries::shareOf(int frame, Reach reach) const {
    if (isSharpest(frame, reach)) {
        return 1; // Something small, moving between the frames of a slower background.
    }
    const float before = strongest(frame, -1, reach);
    const float after = strongest(frame, 1, reach);
    const bool isAtAnEnd = frame < nearby.frames || frame + nearby.frames > count();
    const float around = isAtAnEnd ? std::max(before, after) : std::min(before, after);
    return around > m_steps[frame].strength ? m_steps[frame].strength / around : 1;
}

bool StepSeries::continues(int frame, int back) const {
    constexpr float leastLikeness = 0.35F;
    constexpr float mostRatio = 3;
    const FrameStep& step = m_steps[frame];
    const FrameStep& earlier = m_steps[frame - back];
    return step.likeness.at(back - 1) >= leastLikeness &&
           std::min(step.peak, earlier.peak) >= leastChange &&
           std::max(step.strength, earlier.strength) <
               mostRatio * std::min(step.strength, earlier.strength);
}

std::vector<bool> StepSeries::gradualChanges() const {
    constexpr int leastSteps = 5;
    struct Chain {
        int steps = 0;
        float sum = 0;
    };
    std::vector<int> firstOf(m_steps.size());
    std::vector<Chain> chains(m_steps.size());
    for (int frame = 1; frame < count(); ++frame) {
        firstOf[frame] = frame;
        for (int back = 1; back <= FrameStep::remembered && back < frame; ++back) {
            if (continues(frame, back)) {
                firstOf[frame] = std::min(firstOf[frame], firstOf[frame - back]);
            }
        }
        ++chains[firstOf[frame]].steps;
        chains[firstOf[frame]].sum += m_steps[frame].peak;
    }
    std::vector<bool> gradual(m_steps.size());
    for (int frame = 1; frame < count(); ++frame) {
        const Chain& chain = chains[firstOf[frame]];
        gradual[frame] = chain.steps >= leastSteps && chain.sum > calmDrift;
    }
    return gradual;
}

bool StepSeries::isBlended(int frame) const {
    // Rounding makes the parts of a faint step less alike.
    const float twin = m_steps[frame].peak < calmDrift ? 0.48F : 0.72F;
    constexpr float swing = 0.3F;
    constexpr Reach reach{4};
    // Likeness that leaps up and falls back again; in a fade or a steady pan it stays level.
    bool leaps = false;
    bool falls = false;
    float weakestStep = m_steps[frame].strength;
    float strongestStep = weakestStep;
    const int last = edgeOf(frame, 1, reach);
    for (int at = std::max(edgeOf(frame, -1, reach), 2); at < last; ++at) {
        const float now = m_steps[at].likeness[0];
        const float next = m_steps[at + 1].likeness[0];
        if (m_steps[at].peak < leastChange || movesLocally(at) || shareOf(at, nearby) < 0.3F) {
            return false;
        }
        weakestStep = std::min(weakestStep, m_steps[at].strength);
        strongestStep = std::max(strongestStep, m_steps[at].strength);
        leaps = leaps || (next > twin && next - now > swing);
        falls = falls || (now > twin && now - next > swing);
    }
    // So it does when one sharp edge crosses a cell in several steps, but those are all as strong.
    const FrameStep& step = m_steps[frame];
    const bool isOneEdge = step.peak > 2 * calmDrift && step.strength < 2 * step.peak &&
                           strongestStep < 1.5F * weakestStep;
    return leaps && falls && !isOneEdge;
}

bool StepSeries::isOffBeat(int frame) const {
    constexpr int leastBeats = 8;
    constexpr float mostRatio = 0.8F;
    constexpr float steadyLikeness = 0.4F;
    constexpr Reach reach{21};
    const int first = std::max(edgeOf(frame, -1, reach), 1) + 1;
    const int last = edgeOf(frame, 1, reach) - 1;
    const auto dwarfs = [&](int other) {
        return other >= first && other <= last &&
               0.55F * m_steps[frame].strength > m_steps[other].strength;
    };
    if (dwarfs(frame - 2) && dwarfs(frame + 2)) {
        return false; // Three pictures in four frames.
    }
    int beats = 0;
    int weaker = 0;
    int unlike = 0;
    float logRatios = 0;
    for (int at = first + std::abs(frame - first) % 2; at <= last; at += 2, ++beats) {
        const FrameStep& next = m_steps[at + 1];
        const float around = std::sqrt(m_steps[at - 1].strength * next.strength);
        const float ratio = (m_steps[at].strength + leastChange) / (around + leastChange);
        weaker += ratio < 1 ? 1 : 0;
        logRatios += std::log(std::max(ratio, 0.5F));
        unlike += std::min(m_steps[at].likeness[0], next.likeness[0]) < steadyLikeness ? 1 : 0;
    }
    // A pan that moves by one pixel and two in turn alternates too, but all its steps are alike.
    return beats >= leastBeats && 10 * weaker >= 9 * beats && 4 * unlike >= beats &&
           logRatios < static_cast<float>(beats) * std::log(mostRatio);
}

} // namespace framelens::vision
