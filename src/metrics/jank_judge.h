#pragma once

#include "framelens/core/capture.h"
#include "framelens/metrics/timeline.h"
#include "src/metrics/period.h"

#include <array>
#include <cstdint>

namespace framelens::metrics {

/// Applies GameBench's and PerfDog's rules to an unbroken run of drawing frames.
class JankJudge {
public:
    /// `drawTime` may be unknownDrawTime.
    FrameVerdict judge(Nanos frameTime, Nanos drawTime, Period period);

    /// Forgets the frames before, so that nothing is compared across a break.
    void restart() { m_frames = 0; }

private:
    std::int64_t ratioOf(Nanos frameTime, Nanos drawTime, Period period) const;
    bool isPerfDogJank(Nanos frameTime) const;

    std::size_t m_frames = 0; ///< Since the restart.
    std::int64_t m_ratio = 1;
    std::array<Nanos, 3> m_recent{};
};

} // namespace framelens::metrics
