#include "framelens/metrics/timeline.h"

#include "framelens/core/error.h"
#include "framelens/core/text.h"
#include "src/metrics/jank_judge.h"
#include "src/metrics/ranges.h"
#include "src/metrics/refresh.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelens::metrics {
namespace {

constexpr Nanos longestWait = std::chrono::milliseconds{250};

/// A measurement holds an entry for every second, so a misread unit could exhaust memory.
constexpr std::chrono::days longestStream{31};

void requireMeasurable(const Stream& stream) {
    if (stream.span().length() > longestStream) {
        throw Error(
            {.cause = fmt::format("The capture lasts more than {} days.", longestStream.count()),
             .remedy = "Check the unit of its times, or split it into shorter captures."});
    }
}

Nanos drawTimeOf(const Stream& stream, std::size_t frame) {
    return stream.drawTimes.empty() ? unknownDrawTime : stream.drawTimes[frame];
}

/// Grows a range to take in the frames that it cuts, so that a frame and its time leave together.
TimeRange widenedToFrames(const Timeline& timeline, TimeRange range) {
    if (const auto first = timeline.frameAt(range.start + Nanos{1})) {
        range.start = timeline.frameRange(*first).start;
    }
    if (const auto last = timeline.frameAt(range.end)) {
        range.end = timeline.frameRange(*last).end;
    }
    return range;
}

void markExcluded(Timeline& timeline, const std::vector<TimeRange>& wanted) {
    const Stream& stream = *timeline.stream;
    const TimeRange span = stream.span();
    std::vector<TimeRange> ranges;
    for (const TimeRange range : wanted) {
        if (range.overlaps(span)) {
            ranges.push_back(widenedToFrames(timeline, range.clippedTo(span)));
        }
    }
    ranges = merged(std::move(ranges));
    for (const TimeRange range : ranges) {
        const Indices frames = indicesIn(stream.ends, range, span.start);
        for (std::size_t i = frames.first; i < frames.last; ++i) {
            timeline.verdicts[i].state = FrameState::Excluded;
        }
    }
    timeline.excluded = without(ranges, stream.lost);
}

void markIdle(Timeline& timeline) {
    const Stream& stream = *timeline.stream;
    std::size_t guesses = 0;
    for (std::size_t i = 0; i < stream.ends.size(); ++i) {
        const Nanos drawTime = drawTimeOf(stream, i);
        const Nanos wait = stream.frameTimes[i] - std::max(drawTime, Nanos::zero());
        if (wait > longestWait && timeline.verdicts[i].state == FrameState::Drawing) {
            timeline.verdicts[i].state = FrameState::Idle;
            timeline.idle.push_back(timeline.frameRange(i));
            guesses += drawTime == unknownDrawTime ? 1 : 0;
        }
    }
    timeline.idle = merged(std::move(timeline.idle));
    if (guesses > 0) {
        timeline.warnings.push_back(fmt::format(
            "{} of over 250 ms {} taken as idle. Without draw times a pause and a freeze look "
            "alike; the game profile counts them as freezes.",
            countText(guesses, "gap"), guesses == 1 ? "was" : "were"));
    }
}

/// An idle frame is left out whole, so a slow first frame after a pause shows in no figure.
void warnAboutSlowIdleFrames(Timeline& timeline) {
    constexpr Nanos slowDraw = std::chrono::milliseconds{83};
    const Stream& stream = *timeline.stream;
    std::size_t count = 0;
    std::size_t slowest = 0;
    for (std::size_t i = 0; i < stream.drawTimes.size(); ++i) {
        if (stream.drawTimes[i] > slowDraw && timeline.verdicts[i].state == FrameState::Idle) {
            slowest = count == 0 || stream.drawTimes[i] > stream.drawTimes[slowest] ? i : slowest;
            ++count;
        }
    }
    if (count > 0) {
        timeline.warnings.push_back(fmt::format(
            "{} took over 83 ms to draw after a pause; the longest took {} ms and ended at {}. "
            "Such frames count as idle, so only the game profile has them in janks and draw times.",
            countText(count, "frame"), numberText(toMillis(stream.drawTimes[slowest])),
            clockText(stream.ends[slowest], 3)));
    }
}

void judgeFrames(Timeline& timeline) {
    const Stream& stream = *timeline.stream;
    auto hole = stream.lost.begin();
    JankJudge judge;
    for (const RefreshRun& run : refreshRuns(timeline, {0, stream.ends.size()})) {
        const Period period(run.period);
        for (std::size_t i = run.frames.first; i < run.frames.last; ++i) {
            for (; hole != stream.lost.end() && hole->end <= stream.ends[i]; ++hole) {
                judge.restart();
            }
            FrameVerdict& verdict = timeline.verdicts[i];
            if (verdict.state == FrameState::Drawing) {
                verdict = judge.judge(stream.frameTimes[i], drawTimeOf(stream, i), period);
            } else {
                judge.restart();
            }
        }
    }
}

void warnAboutJanks(Timeline& timeline) {
    const Stream& stream = *timeline.stream;
    if (timeline.refresh.source == RefreshSource::Estimate && !stream.isSampled()) {
        timeline.warnings.push_back(
            fmt::format("Janks and missed refreshes rest on an estimated refresh rate of {} Hz. "
                        "Set the display's rate if it was another.",
                        timeline.refresh.hz));
    }
    const std::size_t unknown = std::ranges::count(stream.drawTimes, unknownDrawTime);
    if (unknown > 0 && unknown < stream.drawTimes.size()) {
        timeline.warnings.push_back(
            fmt::format("The draw time of {} is missing, so janks are judged by frame time there.",
                        countText(unknown, "frame")));
    }
}

} // namespace

TimeRange Timeline::frameRange(std::size_t frame) const {
    return {stream->ends[frame] - stream->frameTimes[frame], stream->ends[frame]};
}

std::optional<std::size_t> Timeline::frameAt(Nanos time) const {
    const std::size_t frame = std::ranges::lower_bound(stream->ends, time) - stream->ends.begin();
    if (frame == stream->ends.size()) {
        return std::nullopt;
    }
    const Nanos start = frameRange(frame).start;
    const bool opensStream = start == time && time == stream->span().start;
    return start < time || opensStream ? std::optional(frame) : std::nullopt;
}

int Timeline::janksIn(TimeRange range) const {
    const auto [first, last] = indicesIn(stream->ends, range, stream->span().start);
    return static_cast<int>(std::ranges::count(std::span(verdicts).subspan(first, last - first),
                                               true, &FrameVerdict::jank));
}

Timeline buildTimeline(std::shared_ptr<const Stream> stream, const TimelineSettings& settings) {
    requireMeasurable(*stream);
    Timeline timeline{.stream = std::move(stream), .profile = settings.profile};
    timeline.refresh = chooseRefresh(*timeline.stream, settings.refreshHz);
    timeline.automaticHz =
        settings.refreshHz ? chooseRefresh(*timeline.stream, {}).hz : timeline.refresh.hz;
    timeline.verdicts.resize(timeline.stream->ends.size());
    markExcluded(timeline, settings.excluded);
    if (settings.profile == Profile::App) {
        markIdle(timeline);
        warnAboutSlowIdleFrames(timeline);
    }
    judgeFrames(timeline);
    warnAboutJanks(timeline);
    return timeline;
}

} // namespace framelens::metrics
