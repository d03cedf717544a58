#include "src/metrics/refresh_estimate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace framelens::metrics {
namespace {

constexpr std::array<double, 9> commonRates{60, 75, 90, 100, 120, 144, 165, 240, 360};

/// A game paced by a 16 ms timer runs at 62.5 FPS on a 60 Hz display.
constexpr double overshoot = 1.05;
constexpr std::size_t runLength = 16;

/// Short runs of frames, spread evenly over time so that a brief menu at 1,000 FPS does not
/// outvote the game. A run's rate is steadier than a single frame's.
struct Survey {
    std::vector<double> runRates;
    std::vector<Nanos> frameTimes;
    std::size_t dropped = 0;
};

/// A dropped frame says nothing of the display, so its time goes to the next that was shown.
void addRun(Survey& survey, const Stream& stream, std::size_t first, bool knowsDrops) {
    constexpr Nanos pause = std::chrono::milliseconds{250};
    constexpr std::size_t mostLookedAt = 4096;
    const std::size_t last = std::min(first + mostLookedAt, stream.ends.size());
    const auto isDropped = [&](std::size_t frame) {
        return knowsDrops && stream.dropped[frame] != 0;
    };
    while (first > 0 && first < last && isDropped(first - 1)) {
        ++first;
    }
    Nanos total{};
    Nanos waited{};
    int frames = 0;
    std::size_t shown = 0;
    for (std::size_t frame = first; frame < last && shown < runLength; ++frame) {
        waited += stream.frameTimes[frame];
        if (isDropped(frame)) {
            ++survey.dropped;
            continue;
        }
        ++shown;
        if (const Nanos time = std::exchange(waited, {}); time <= pause) {
            survey.frameTimes.push_back(time);
            total += time;
            ++frames;
        }
    }
    if (total > Nanos::zero()) {
        survey.runRates.push_back(frames / toSeconds(total));
    }
}

Survey surveyOf(const Stream& stream) {
    constexpr int runCount = 512;
    const TimeRange span = stream.span();
    const bool knowsDrops = std::ranges::find(stream.dropped, 0) != stream.dropped.end();
    const auto lastStart = stream.ends.end() - std::min(runLength, stream.ends.size());

    Survey survey;
    for (int run = 0; run < runCount; ++run) {
        const Nanos time = span.start + span.length() / runCount * run;
        const auto start = std::lower_bound(stream.ends.begin(), lastStart, time);
        addRun(survey, stream, start - stream.ends.begin(), knowsDrops);
    }
    return survey;
}

/// The common rates that could show all but the fastest tenth of `rates`; at least the last.
std::span<const double> ratesKeepingUp(std::vector<double> rates) {
    if (rates.empty()) {
        return commonRates;
    }
    const auto fast = rates.begin() + rates.size() * 9 / 10;
    std::nth_element(rates.begin(), fast, rates.end());
    return {std::lower_bound(commonRates.begin(), commonRates.end() - 1, *fast / overshoot),
            commonRates.end()};
}

/// Whether nearly all frames last whole periods. Some must last just one, since a fast enough
/// rate divides anything.
bool followsGrid(const std::vector<Nanos>& frameTimes, double hz) {
    constexpr double tolerance = 0.08;
    std::size_t whole = 0;
    std::size_t single = 0;
    for (const Nanos frameTime : frameTimes) {
        const double periods = toSeconds(frameTime) * hz;
        whole += std::abs(periods - std::max(1.0, std::round(periods))) <= tolerance ? 1 : 0;
        single += std::abs(periods - 1) <= tolerance ? 1 : 0;
    }
    return 10 * whole >= 9 * frameTimes.size() && 20 * single >= frameTimes.size();
}

} // namespace

double estimateRefreshHz(const Stream& stream) {
    if (stream.isSampled()) {
        return ratesKeepingUp(stream.fpsReadings.values).front();
    }
    const Survey survey = surveyOf(stream);
    const std::span<const double> candidates = ratesKeepingUp(survey.runRates);
    if (10 * survey.dropped > survey.frameTimes.size()) {
        return candidates.front(); // Frames that outrun the display keep no step with it.
    }
    const auto locked = std::ranges::find_if(
        candidates, [&](double hz) { return followsGrid(survey.frameTimes, hz); });
    return locked != candidates.end() ? *locked : candidates.front();
}

} // namespace framelens::metrics
