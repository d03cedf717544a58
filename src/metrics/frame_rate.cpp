#include "src/metrics/frame_rate.h"

#include "src/metrics/median.h"
#include "src/metrics/ranges.h"
#include "src/metrics/refresh.h"

#include <algorithm>
#include <cmath>

namespace framelens::metrics {
namespace {

constexpr Nanos oneSecond = std::chrono::seconds{1};

bool touches(Ranges ranges, TimeRange range) {
    return !overlapping(ranges, range).empty();
}

bool isSetAside(const Timeline& timeline, TimeRange range) {
    return touches(timeline.stream->lost, range) || touches(timeline.excluded, range);
}

Second sampleOf(const Timeline& timeline, TimeRange range, Indices frames) {
    const Stream& stream = *timeline.stream;
    Second second{.range = range, .touchesIdle = touches(timeline.idle, range)};
    if (isSetAside(timeline, range)) {
        return second;
    }
    if (stream.isSampled()) {
        second.fps = meanReading(timeline, range);
        return second;
    }
    const auto verdicts =
        std::span(timeline.verdicts).subspan(frames.first, frames.last - frames.first);
    second.fps = static_cast<double>(verdicts.size()) / toSeconds(range.length());
    second.janks = static_cast<int>(std::ranges::count(verdicts, true, &FrameVerdict::jank));
    return second;
}

bool isScored(const Second& second) {
    return second.fps && !second.touchesIdle;
}

std::string_view whyNoneScored(const std::vector<Second>& seconds) {
    const auto hasSample = [](const Second& second) { return second.fps.has_value(); };
    return std::ranges::any_of(seconds, hasSample)
               ? "Every second touches idle time; active FPS describes this range."
               : "Every second touches lost or excluded time, or has no reading.";
}

/// Exact for counts of frames. The slack keeps a decimal reading that is on a bound inside it.
bool isStable(double fps, double median) {
    return 5 * std::abs(fps - median) <= median + 1e-9;
}

void setVariability(const std::vector<Second>& seconds, MetricValues& values) {
    double total = 0;
    int pairs = 0;
    for (std::size_t i = 1; i < seconds.size(); ++i) {
        if (isScored(seconds[i - 1]) && isScored(seconds[i])) {
            total += std::abs(*seconds[i].fps - *seconds[i - 1].fps);
            ++pairs;
        }
    }
    if (pairs > 0) {
        values.set(Metric::VariabilityIndex, total / pairs);
    } else {
        values.setMissing(Metric::VariabilityIndex,
                          "It takes two whole seconds in a row that can both be scored.");
    }
}

} // namespace

std::vector<Second> secondsOf(const Timeline& timeline, TimeRange range) {
    const std::vector<Nanos>& ends = timeline.stream->ends;
    Indices frames = indicesIn(ends, range, timeline.stream->span().start);
    if (range.length() < oneSecond) {
        return {sampleOf(timeline, range, frames)};
    }
    std::vector<Second> seconds;
    seconds.reserve(range.length() / oneSecond);
    for (Nanos start = range.start; start + oneSecond <= range.end; start += oneSecond) {
        // Walking on is quicker than searching a long stream anew for every second.
        frames.last = frames.first;
        while (frames.last < ends.size() && ends[frames.last] <= start + oneSecond) {
            ++frames.last;
        }
        seconds.push_back(sampleOf(timeline, {start, start + oneSecond}, frames));
        frames.first = frames.last;
    }
    return seconds;
}

std::optional<double> meanReading(const Timeline& timeline, TimeRange range) {
    const Stream& stream = *timeline.stream;
    const Series& readings = stream.fpsReadings;
    double total = 0;
    double count = 0;
    for (const TimeRange part : without(without({&range, 1}, stream.lost), timeline.excluded)) {
        const Indices inside = indicesIn(readings.times, part, stream.samplingStart);
        for (std::size_t i = inside.first; i < inside.last; ++i) {
            total += readings.values[i];
            ++count;
        }
    }
    return count > 0 ? std::optional(total / count) : std::nullopt;
}

void summariseSeconds(Measurement& measurement) {
    MetricValues& values = measurement.values;
    std::vector<double> samples;
    for (const Second& second : measurement.seconds) {
        if (isScored(second)) {
            samples.push_back(*second.fps);
        }
    }
    if (samples.empty()) {
        values.setMissing({Metric::MedianFps, Metric::Stability, Metric::VariabilityIndex},
                          whyNoneScored(measurement.seconds));
        return;
    }
    const double median = medianOf(samples);
    const auto stable =
        std::ranges::count_if(samples, [&](double fps) { return isStable(fps, median); });
    values.set(Metric::MedianFps, median);
    values.set(Metric::Stability,
               100 * static_cast<double>(stable) / static_cast<double>(samples.size()));
    measurement.stableBand = {.low = median * 4 / 5, .high = median * 6 / 5};
    setVariability(measurement.seconds, values);
}

std::vector<double> fpsSharesOf(const std::vector<Second>& seconds, const Refresh& refresh) {
    const Nanos fastest = std::ranges::min(refresh.changes, {}, &RefreshChange::period).period;
    std::vector<double> shares(std::max(wholeHz(fastest), static_cast<int>(std::ceil(refresh.hz))) +
                               1);
    double samples = 0;
    for (const Second& second : seconds) {
        if (second.fps) {
            const std::size_t fps = std::lround(std::clamp<double>(*second.fps, 0, maxChartedFps));
            shares.resize(std::max(shares.size(), fps + 1));
            ++shares[fps];
            ++samples;
        }
    }
    for (double& share : shares) {
        share /= std::max(samples, 1.0);
    }
    return shares;
}

} // namespace framelens::metrics
