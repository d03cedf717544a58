#include "framelens/metrics/measurement.h"

#include "src/metrics/frame_rate.h"
#include "src/metrics/frame_time.h"
#include "src/metrics/missed_refreshes.h"
#include "src/metrics/ranges.h"

#include <future>

namespace framelens::metrics {
namespace {

/// From this many frames on, a second thread saves more than it costs.
constexpr std::int64_t manyFrames = 100'000;

struct FrameCounts {
    std::int64_t frames = 0; ///< Drawing and idle.
    std::int64_t drawing = 0;
    std::int64_t janks = 0;
    std::int64_t perfDogJanks = 0;
    std::int64_t bigJanks = 0;
    std::int64_t dropped = 0;
};

FrameCounts countFrames(const Timeline& timeline, Indices frames) {
    FrameCounts counts;
    const std::vector<std::uint8_t>& dropped = timeline.stream->dropped;
    for (std::size_t i = frames.first; i < frames.last; ++i) {
        const FrameVerdict verdict = timeline.verdicts[i];
        counts.frames += verdict.state != FrameState::Excluded ? 1 : 0;
        counts.drawing += verdict.state == FrameState::Drawing ? 1 : 0;
        counts.janks += verdict.jank ? 1 : 0;
        counts.perfDogJanks += verdict.perfDogJank ? 1 : 0;
        counts.bigJanks += verdict.bigJank ? 1 : 0;
        counts.dropped +=
            !dropped.empty() && verdict.state != FrameState::Excluded ? dropped[i] : 0;
    }
    return counts;
}

/// Like drawing time, this is time inside the range, wherever the frames start and end.
Nanos stutterTime(const Timeline& timeline, Indices frames, TimeRange range) {
    const std::size_t last = std::min(frames.last + 1, timeline.verdicts.size());
    Nanos total{};
    for (std::size_t i = frames.first; i < last; ++i) {
        if (timeline.verdicts[i].perfDogJank) {
            total += timeline.frameRange(i).clippedTo(range).length();
        }
    }
    return total;
}

double shareOf(Nanos part, Nanos whole) {
    return static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

double perSecond(std::int64_t count, Nanos time) {
    return static_cast<double>(count) / toSeconds(time);
}

void measureDisplayed(const Stream& stream, const FrameCounts& counts, Nanos duration,
                      MetricValues& values) {
    if (stream.dropped.empty()) {
        values.setMissing({Metric::DisplayedFps, Metric::DroppedFrames, Metric::DroppedShare},
                          "The capture does not say which frames reached the screen.");
        return;
    }
    values.set(Metric::DisplayedFps, perSecond(counts.frames - counts.dropped, duration));
    values.set(Metric::DroppedFrames, static_cast<double>(counts.dropped));
    if (counts.frames > 0) {
        values.set(Metric::DroppedShare,
                   100 * static_cast<double>(counts.dropped) / static_cast<double>(counts.frames));
    } else {
        values.setMissing(Metric::DroppedShare, "No frame ends in this range.");
    }
}

void measureFrames(const Timeline& timeline, Nanos duration, Measurement& measurement) {
    const TimeRange range = measurement.range;
    const Indices frames = indicesIn(timeline.stream->ends, range, timeline.stream->span().start);
    const FrameCounts counts = countFrames(timeline, frames);
    const Nanos drawingTime = duration - coverage(timeline.idle, range);

    auto missed =
        std::async(counts.drawing >= manyFrames ? std::launch::async : std::launch::deferred,
                   [&] { return missedRefreshes(timeline, frames); });

    MetricValues& values = measurement.values;
    measureFrameTimes(timeline, frames, values);
    values.set(Metric::Frames, static_cast<double>(counts.frames));
    values.set(Metric::AverageFps, perSecond(counts.frames, duration));
    values.set(Metric::ActiveShare, 100 * shareOf(drawingTime, duration));
    if (counts.drawing > 0) {
        values.set(Metric::Janks, static_cast<double>(counts.janks));
        values.set(Metric::PerfDogJanks, static_cast<double>(counts.perfDogJanks));
        values.set(Metric::BigJanks, static_cast<double>(counts.bigJanks));
        values.set(Metric::MissedRefreshes, static_cast<double>(missed.get()));
        measurement.janksPerMinute = 60 * perSecond(counts.janks, duration);
    } else {
        values.setMissing(
            {Metric::Janks, Metric::PerfDogJanks, Metric::BigJanks, Metric::MissedRefreshes},
            noDrawingFrame);
    }
    if (drawingTime > Nanos::zero()) {
        values.set(Metric::ActiveFps, perSecond(counts.drawing, drawingTime));
        values.set(Metric::Stutter,
                   100 * shareOf(stutterTime(timeline, frames, range), drawingTime));
    } else {
        values.setMissing({Metric::ActiveFps, Metric::Stutter},
                          "The screen is idle throughout this range.");
    }
    measureDisplayed(*timeline.stream, counts, duration, values);
}

void measureReadings(const Timeline& timeline, Measurement& measurement) {
    MetricValues& values = measurement.values;
    values = MetricValues("The capture logs frame-rate samples, not single frames.");
    if (const auto mean = meanReading(timeline, measurement.range)) {
        values.set(Metric::AverageFps, *mean);
    } else {
        values.setMissing(Metric::AverageFps, "No frame-rate reading falls in this range.");
    }
}

void measureWithinStream(const Timeline& timeline, Measurement& measurement) {
    const TimeRange range = measurement.range;
    const Nanos captured = range.length() - coverage(timeline.stream->lost, range);
    const Nanos duration = captured - coverage(timeline.excluded, range);
    measurement.capturedShare = shareOf(captured, range.length());
    measurement.seconds = secondsOf(timeline, range);
    if (duration <= Nanos::zero()) {
        measurement.values = MetricValues("All of this range is lost or excluded.");
        return;
    }
    if (timeline.stream->isSampled()) {
        measureReadings(timeline, measurement);
    } else {
        measureFrames(timeline, duration, measurement);
    }
    measurement.values.set(Metric::Duration, toSeconds(duration));
    summariseSeconds(measurement);
}

} // namespace

Measurement measure(const Timeline& timeline, TimeRange range) {
    Measurement measurement{.range = range.clippedTo(timeline.stream->span()),
                            .values = MetricValues("This range covers no time of the capture.")};
    if (!measurement.range.empty()) {
        measureWithinStream(timeline, measurement);
    }
    measurement.fpsShares = fpsSharesOf(measurement.seconds, timeline.refresh);
    return measurement;
}

} // namespace framelens::metrics
