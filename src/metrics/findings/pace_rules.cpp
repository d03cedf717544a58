#include "framelens/core/text.h"
#include "src/metrics/findings/rules.h"
#include "src/metrics/median.h"
#include "src/metrics/refresh.h"

#include <fmt/core.h>

#include <cmath>

// The frame rate against the display's.
namespace framelens::metrics::findings {
namespace {

using namespace std::chrono_literals;

/// A scored second, with a rate that is not rounded to whole frames.
struct Rate {
    TimeRange range;
    double fps = 0;
    double refreshHz = 0;
};

std::vector<Rate> exactRates(const Subject& subject) {
    std::vector<Rate> rates;
    for (const Second& second : subject.measurement.seconds) {
        if (!isScored(second)) {
            continue;
        }
        double fps = *second.fps;
        if (const auto [first, last] = subject.framesIn(second.range); first < last) {
            const Nanos time =
                subject.stream().ends[last - 1] - subject.timeline.frameRange(first).start;
            fps = time > 0ns ? static_cast<double>(last - first) / toSeconds(time) : fps;
        }
        rates.push_back({second.range, fps,
                         1 / toSeconds(subject.timeline.refresh.periodAt(second.range.end - 1ns))});
    }
    return rates;
}

bool isWithin(double value, double level, double share) {
    return std::abs(value - level) <= share * level;
}

/// The level that the faster seconds gather at.
double ceilingOf(const std::vector<Rate>& rates, double tolerance) {
    std::vector<double> values(rates.size());
    std::ranges::transform(rates, values.begin(), &Rate::fps);
    std::ranges::sort(values);
    const double seed = values[values.size() * 3 / 4];
    std::erase_if(values, [&](double fps) { return !isWithin(fps, seed, 2 * tolerance); });
    return medianOf(values);
}

/// People and displays choose whole rates, whole milliseconds or every nth refresh.
bool looksChosen(double fps, double refreshHz, double tolerance) {
    return isWithin(fps, std::round(fps), tolerance) ||
           isWithin(1000 / fps, std::round(1000 / fps), tolerance) ||
           isWithin(refreshHz / fps, std::round(refreshHz / fps), tolerance);
}

/// Neighbouring drawing frames that come quickly enough to be a movement.
struct Movement {
    TimeRange range;
    std::size_t frames = 0;
    std::size_t late = 0;
    Nanos time{};
    double refreshes = 0;
};

std::vector<Movement> movementsOf(const Subject& subject) {
    constexpr std::size_t leastFrames = 10;
    constexpr Nanos slowestMean = 60ms;
    const Stream& stream = subject.stream();
    std::vector<Movement> movements;
    Movement current;
    const auto finish = [&] {
        if (current.frames >= leastFrames &&
            current.time <= slowestMean * static_cast<std::int64_t>(current.frames)) {
            movements.push_back(current);
        }
        current = {};
    };
    for (const RefreshRun& run : refreshRuns(subject.timeline, subject.frames())) {
        for (std::size_t i = run.frames.first; i < run.frames.last; ++i) {
            const TimeRange range = subject.timeline.frameRange(i);
            const Nanos draw = stream.drawTimes.empty() ? unknownDrawTime : stream.drawTimes[i];
            if (subject.timeline.verdicts[i].state != FrameState::Drawing) {
                continue;
            }
            if (range.start != current.range.end) {
                finish();
            }
            // A frame that was drawn in time and still came late was not asked for sooner.
            const bool isLate = 2 * range.length() >= 3 * run.period &&
                                (draw == unknownDrawTime || draw > run.period);
            current.range = {current.frames == 0 ? range.start : current.range.start, range.end};
            ++current.frames;
            current.late += isLate ? 1 : 0;
            current.time += range.length();
            current.refreshes += toSeconds(range.length()) / toSeconds(run.period);
        }
    }
    finish();
    return movements;
}

} // namespace

std::optional<Finding> frameRateCap(const Subject& subject) {
    constexpr std::size_t leastSeconds = 10;
    const std::vector<Rate> rates = exactRates(subject);
    if (rates.size() < leastSeconds) {
        return std::nullopt;
    }
    const Refresh& refresh = subject.timeline.refresh;
    const bool isEstimate = refresh.source == RefreshSource::Estimate;
    const double tolerance = subject.stream().isSampled() ? 0.01 : 0.005;
    const double cap = ceilingOf(rates, tolerance);
    if (cap < 10 || (isEstimate && cap > slowestDisplayHz)) {
        return std::nullopt;
    }

    std::vector<TimeRange> held;
    std::vector<double> displayRates;
    std::size_t faster = 0;
    for (const Rate& rate : rates) {
        faster += rate.fps > cap * (1 + 4 * tolerance) ? 1 : 0;
        if (isWithin(rate.fps, cap, tolerance) && !isWithin(cap, rate.refreshHz, 0.05)) {
            held.push_back(rate.range);
            displayRates.push_back(rate.refreshHz);
        }
    }
    const double heldPercent = percentOf(held.size(), rates.size());
    const double fasterPercent = percentOf(faster, rates.size());
    if (heldPercent < 50 || fasterPercent > 5) {
        return std::nullopt;
    }
    const double displayHz = medianOf(displayRates);
    if (!looksChosen(cap, displayHz, 0.4 * tolerance)) {
        return std::nullopt;
    }
    const std::string capText = numberText(cap, isWithin(cap, std::round(cap), 0.002) ? 0 : 1);
    return Finding{
        .kind = "frame_rate_cap",
        .isProblem = false,
        .title = fmt::format("The frame rate looks capped at {} FPS", capText),
        .detail = fmt::format(
            "{} of the seconds hold {} FPS and {} faster{}. A limiter, a power-saving mode or a "
            "video looks like this.",
            percentText(heldPercent), capText,
            faster == 0 ? "none is" : percentText(fasterPercent) + " are",
            isEstimate ? "" : fmt::format(", on a {} Hz display", numberText(displayHz))),
        .place = std::ranges::max(merged(std::move(held)), {}, &TimeRange::length),
        .evidence = {{"cap_fps", cap}, {"held_pct", heldPercent}, {"faster_pct", fasterPercent}}};
}

std::optional<Finding> missedRefreshRate(const Subject& subject) {
    constexpr std::size_t leastFrames = 60;
    constexpr double leastPercent = 10;
    if (subject.timeline.profile != Profile::App) {
        return std::nullopt;
    }
    const std::vector<Movement> movements = movementsOf(subject);
    Movement all;
    for (const Movement& movement : movements) {
        all.frames += movement.frames;
        all.late += movement.late;
        all.time += movement.time;
        all.refreshes += movement.refreshes;
    }
    if (all.frames < leastFrames || percentOf(all.late, all.frames) < leastPercent) {
        return std::nullopt;
    }
    const double fps = static_cast<double>(all.frames) / toSeconds(all.time);
    const double hz = all.refreshes / toSeconds(all.time);
    const double latePercent = percentOf(all.late, all.frames);
    const bool isEstimate = subject.timeline.refresh.source == RefreshSource::Estimate;
    return Finding{
        .kind = "misses_refresh_rate",
        .title = "The app misses its refresh rate while scrolling or animating",
        .detail = fmt::format(
            "While the screen moves it draws {} FPS at {}{} Hz: {} of {} frames ({}) come a "
            "refresh or more late.{}",
            numberText(fps, 1), isEstimate ? "an estimated " : "", numberText(hz),
            numberText(static_cast<double>(all.late)), numberText(static_cast<double>(all.frames)),
            percentText(latePercent),
            subject.stream().drawTimes.empty()
                ? " Without draw times, an animation that is meant to be slower looks the same."
                : ""),
        .place = std::ranges::max(movements, {}, &Movement::late).range,
        .evidence = {{"moving_fps", fps}, {"refresh_hz", hz}, {"late_pct", latePercent}}};
}

} // namespace framelens::metrics::findings
