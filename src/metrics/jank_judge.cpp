#include "src/metrics/jank_judge.h"

namespace framelens::metrics {

using namespace std::chrono_literals;

FrameVerdict JankJudge::judge(Nanos frameTime, Nanos drawTime, Period period) {
    const std::int64_t ratio = ratioOf(frameTime, drawTime, period);
    const bool perfDogJank = isPerfDogJank(frameTime);
    const FrameVerdict verdict{.jank = m_frames > 0 && ratio != m_ratio,
                               .perfDogJank = perfDogJank,
                               .bigJank = perfDogJank && frameTime > 125ms};
    m_ratio = ratio;
    m_recent = {m_recent[1], m_recent[2], frameTime};
    ++m_frames;
    return verdict;
}

std::int64_t JankJudge::ratioOf(Nanos frameTime, Nanos drawTime, Period period) const {
    if (drawTime != unknownDrawTime) {
        return period.countUp(drawTime);
    }
    // Holding the ratio keeps jitter around a half period from counting as janks.
    return m_frames > 0 && period.isNear(frameTime, m_ratio) ? m_ratio
                                                             : period.countNearest(frameTime);
}

bool JankJudge::isPerfDogJank(Nanos frameTime) const {
    // Both limits, 83.33 ms and twice the mean, are multiplied by three to stay whole.
    return m_frames >= m_recent.size() && 3 * frameTime > 250ms &&
           3 * frameTime > 2 * (m_recent[0] + m_recent[1] + m_recent[2]);
}

} // namespace framelens::metrics
