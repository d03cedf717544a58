#include "src/metrics/refresh_estimate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace framelens::metrics {
namespace {

constexpr std::array<double, 9> commonRates{60, 75, 90, 100, 120, 144, 165, 240, 360};

/// A game paced by a 16 ms timer runs at 62.5 FPS on a 60 Hz display.
constexpr double overshoot = 1.05;

/// Short runs of frames, spread evenly over time so that a brief menu at 1,000 FPS does not
/// outvote the game. A run's rate is steadier than a single frame's.
struct Survey {
    std::vector<double> runRates;
    std::vector<Nanos> frameTimes;
};

Survey surveyOf(const Stream& stream) {
    constexpr int runCount = 512;
    constexpr Nanos pause = std::chrono::milliseconds{250};
    const std::size_t runLength = std::min<std::size_t>(16, stream.ends.size());
    const TimeRange span = stream.span();

    Survey survey;
    for (int run = 0; run < runCount; ++run) {
        const Nanos time = span.start + span.length() / runCount * run;
        const std::size_t first =
            std::lower_bound(stream.ends.begin(), stream.ends.end() - runLength, time) -
            stream.ends.begin();
        Nanos total{};
        int frames = 0;
        for (const Nanos frameTime : std::span(stream.frameTimes).subspan(first, runLength)) {
            if (frameTime <= pause) {
                survey.frameTimes.push_back(frameTime);
                total += frameTime;
                ++frames;
            }
        }
        if (total > Nanos::zero()) {
            survey.runRates.push_back(frames / toSeconds(total));
        }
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
    const auto locked = std::ranges::find_if(
        candidates, [&](double hz) { return followsGrid(survey.frameTimes, hz); });
    return locked != candidates.end() ? *locked : candidates.front();
}

} // namespace framelens::metrics
