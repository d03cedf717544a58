#include "src/metrics/pace.h"

#include "framelens/metrics/jank_causes.h"
#include "src/metrics/period.h"

#include <algorithm>

namespace framelens::metrics {
namespace {

/// A dozen frames hold whole repeats of a cadence of 2, 3, 4 or 6.
constexpr std::int64_t dozen = 12;
constexpr Nanos shortestStretch = std::chrono::milliseconds{250};

/// Of two in the middle the faster, so that one hitch in two stretches is not the usual.
Nanos lowerMedian(std::vector<Nanos>& times) {
    const auto middle = times.begin() + static_cast<std::ptrdiff_t>((times.size() - 1) / 2);
    std::ranges::nth_element(times, middle);
    return *middle;
}

/// Cuts frames into stretches of about equal time, so that a menu at 1,000 FPS does not outvote
/// the game.
class Stretches {
public:
    void add(Nanos time) {
        m_drawingTime += time;
        m_length += time;
        m_longest = std::max(m_longest, time);
        if (m_means.size() < 2) {
            m_firstFrames.push_back(time);
        }
        if (++m_frames % dozen == 0 && m_length >= shortestStretch) {
            m_means.push_back(m_length / m_frames);
            m_peaks.push_back(m_longest);
            m_frames = 0;
            m_length = m_longest = {};
        }
    }

    Pace pace() {
        if (m_means.size() < 2) {
            return {.usual = lowerMedian(m_firstFrames), .drawingTime = m_drawingTime};
        }
        const Nanos usual = lowerMedian(m_means);
        return {usual, lowerMedian(m_peaks) - usual, m_drawingTime};
    }

private:
    std::vector<Nanos> m_means;
    std::vector<Nanos> m_peaks;
    std::vector<Nanos> m_firstFrames;
    std::int64_t m_frames = 0;
    Nanos m_length{};
    Nanos m_longest{};
    Nanos m_drawingTime{};
};

} // namespace

Nanos busyTime(const Timeline& timeline, std::size_t frame, Nanos period) {
    const Stream& stream = *timeline.stream;
    const Nanos time = stream.frameTimes[frame];
    if (timeline.profile == Profile::Game || stream.drawTimes.empty() ||
        stream.drawTimes[frame] == unknownDrawTime ||
        (!stream.jankCauses.empty() && hasJankCause(stream.jankCauses[frame]))) {
        return time;
    }
    return std::min(time, Period(period).countUp(stream.drawTimes[frame]) * period);
}

std::map<int, Pace> pacesOf(const Timeline& timeline, const std::vector<RefreshRun>& runs) {
    std::map<int, Stretches> atRate;
    for (const RefreshRun& run : runs) {
        Stretches* stretches = nullptr;
        for (std::size_t i = run.frames.first; i < run.frames.last; ++i) {
            if (timeline.verdicts[i].state == FrameState::Drawing) {
                stretches = stretches != nullptr ? stretches : &atRate[wholeHz(run.period)];
                stretches->add(busyTime(timeline, i, run.period));
            }
        }
    }
    std::map<int, Pace> paces;
    for (auto& [hz, stretches] : atRate) {
        Pace& pace = paces[hz] = stretches.pace();
        if (pace.usual == Nanos::zero()) {
            pace.usual = fromSeconds(1.0 / hz);
        }
    }
    return paces;
}

} // namespace framelens::metrics
