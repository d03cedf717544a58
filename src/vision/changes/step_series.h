#pragma once

#include "framelens/vision/change_meter.h"

namespace framelens::vision {

/// A smaller peak, in luma levels, is never a change.
inline constexpr float leastChange = 0.75F;
/// A picture that moves less than this in a dozen frames has got nowhere.
inline constexpr float calmDrift = 10;

/// How far to look: so many frames or so much time, whichever is more.
struct Reach {
    int frames = 0;
    Nanos time{};
};

inline constexpr Reach nearby{3, std::chrono::milliseconds(55)};
inline constexpr Reach further{15, std::chrono::milliseconds(250)};

/// Sees each of a video's steps among those around it. A direction is 1 or -1.
class StepSeries {
public:
    StepSeries(std::span<const FrameStep> steps, std::span<const Nanos> times)
        : m_steps(steps), m_times(times) {}

    int count() const { return static_cast<int>(m_steps.size()); }
    const FrameStep& operator[](int frame) const { return m_steps[frame]; }

    /// The last frame within reach, which never spans a pause in the recording.
    int edgeOf(int frame, int direction, Reach reach) const;

    float strongest(int frame, int direction, Reach reach) const;

    /// The step's strength as a share of those around it, up to 1. It is small only between
    /// stronger steps on both sides, so that a cut does not dwarf what follows it.
    float shareOf(int frame, Reach reach) const;

    /// Whether it is one of several local steps. A lone one may be a block that the encoder mended.
    bool movesLocally(int frame) const;

    /// For each frame, whether it is in a chain of like steps that add up to a plain change.
    std::vector<bool> gradualChanges() const;

    /// Whether steps nearby come in equal parts, as when an encoder short of bits mixes the
    /// pictures before and after a frame instead of coding it.
    bool isBlended(int frame) const;

    /// Whether every second step around is clearly the weaker, and this is one of those.
    bool isOffBeat(int frame) const;

private:
    bool isSharpest(int frame, Reach reach) const;
    bool continues(int frame, int back) const;

    std::span<const FrameStep> m_steps;
    std::span<const Nanos> m_times;
};

} // namespace framelens::vision
