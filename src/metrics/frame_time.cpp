#include "src/metrics/frame_time.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace framelens::metrics {
namespace {

constexpr std::array<std::size_t, 5> percents{50, 90, 95, 99, 100};
using Percentiles = std::array<Metric, percents.size()>;
constexpr Percentiles framePercentiles{Metric::FrameP50, Metric::FrameP90, Metric::FrameP95,
                                       Metric::FrameP99, Metric::FrameMax};
constexpr Percentiles drawPercentiles{Metric::DrawP50, Metric::DrawP90, Metric::DrawP95,
                                      Metric::DrawP99, Metric::DrawMax};

std::size_t divideUp(std::size_t dividend, std::size_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

/// Moves the `count` longest times to the back and returns them, the shortest of them first.
/// Each statistic is picked out of the tail that the one before left, so nothing is sorted.
std::span<Nanos> longestOf(std::span<Nanos> times, std::size_t count) {
    std::ranges::nth_element(times, times.end() - count);
    return times.last(count);
}

/// The known entries of a per-frame column, for the frames that were drawing.
std::vector<Nanos> drawingTimes(const Timeline& timeline, Indices frames,
                                const std::vector<Nanos>& column) {
    std::vector<Nanos> times;
    times.reserve(frames.last - frames.first);
    for (std::size_t i = frames.first; i < frames.last; ++i) {
        if (timeline.verdicts[i].state == FrameState::Drawing && column[i] != unknownDrawTime) {
            times.push_back(column[i]);
        }
    }
    return times;
}

void setLow(Metric metric, std::span<const Nanos> slowest, MetricValues& values) {
    const Nanos total = std::reduce(slowest.begin(), slowest.end());
    if (total > Nanos::zero()) {
        values.set(metric, static_cast<double>(slowest.size()) / toSeconds(total));
    } else {
        values.setMissing(metric, "Every frame time in this range is zero.");
    }
}

void setPercentiles(const Percentiles& metrics, std::span<Nanos> times, MetricValues& values) {
    std::span<Nanos> tail = times;
    for (std::size_t i = 0; i < percents.size(); ++i) {
        const std::size_t rank = divideUp(percents[i] * times.size(), 100);
        tail = longestOf(tail, times.size() - rank + 1);
        values.set(metrics[i], toMillis(tail.front()));
    }
}

void setAllMissing(const Percentiles& metrics, std::string_view reason, MetricValues& values) {
    for (const Metric metric : metrics) {
        values.setMissing(metric, reason);
    }
}

void setFrameStatistics(std::vector<Nanos> times, MetricValues& values) {
    if (times.empty()) {
        setAllMissing(framePercentiles, noDrawingFrame, values);
        values.setMissing({Metric::Low1, Metric::Low01}, noDrawingFrame);
        return;
    }
    setPercentiles(framePercentiles, times, values);
    // Finding P99 left it and everything slower at the back, in no order.
    const std::span<Nanos> fromP99 = std::span(times).last(times.size() / 100 + 1);
    const std::span<Nanos> slowest = longestOf(fromP99, divideUp(times.size(), 100));
    setLow(Metric::Low1, slowest, values);
    setLow(Metric::Low01, longestOf(slowest, divideUp(times.size(), 1000)), values);
}

void setDrawStatistics(std::vector<Nanos> times, std::size_t frames, MetricValues& values) {
    if (times.empty()) {
        setAllMissing(drawPercentiles, "No drawing frame in this range has a draw time.", values);
    } else if (4 * times.size() < frames) {
        // The few need not be typical: a Chrome trace may give them for its freezes alone.
        setAllMissing(drawPercentiles, "Under a quarter of this range's frames have a draw time.",
                      values);
    } else {
        setPercentiles(drawPercentiles, times, values);
    }
}

} // namespace

void measureFrameTimes(const Timeline& timeline, Indices frames, MetricValues& values) {
    const Stream& stream = *timeline.stream;
    std::vector<Nanos> frameTimes = drawingTimes(timeline, frames, stream.frameTimes);
    const std::size_t count = frameTimes.size();
    setFrameStatistics(std::move(frameTimes), values);
    if (stream.drawTimes.empty()) {
        setAllMissing(drawPercentiles, "The capture records no draw times.", values);
    } else {
        setDrawStatistics(drawingTimes(timeline, frames, stream.drawTimes), count, values);
    }
}

} // namespace framelens::metrics
