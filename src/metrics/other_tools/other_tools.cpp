#include "framelens/metrics/other_tools.h"

#include "src/metrics/other_tools/definitions.h"
#include "src/metrics/ranges.h"

#include <algorithm>
#include <array>

namespace framelens::metrics {
namespace other_tools {

Frames::Frames(const Timeline& gameTimeline, TimeRange range)
    : timeline(gameTimeline), measured(measure(gameTimeline, range)) {
    if (measured.range.empty()) {
        return;
    }
    const Stream& stream = *timeline.stream;
    const auto [first, last] = indicesIn(stream.ends, measured.range, stream.span().start);
    slowestFirst.reserve(last - first);
    for (std::size_t i = first; i < last; ++i) {
        if (timeline.verdicts[i].state == FrameState::Excluded) {
            continue;
        }
        if (runs.empty() || runs.back().second != i ||
            timeline.frameRange(i).start != stream.ends[i - 1]) {
            runs.emplace_back(i, i);
        }
        ++runs.back().second;
        slowestFirst.push_back(stream.frameTimes[i]);
        total += stream.frameTimes[i];
    }
    std::ranges::sort(slowestFirst, std::greater{});
}

Outcome measured(const Frames& frames, Metric metric) {
    const MetricValues& values = frames.measured.values;
    return values[metric] ? Outcome(*values[metric]) : Outcome(values.whyMissing(metric));
}

} // namespace other_tools

namespace {

Timeline withNothingIdle(const Timeline& timeline) {
    const bool isUsers = timeline.refresh.source == RefreshSource::User;
    return buildTimeline(timeline.stream,
                         {.profile = Profile::Game,
                          .refreshHz = isUsers ? std::optional(timeline.refresh.hz) : std::nullopt,
                          .excluded = timeline.excluded});
}

other_tools::Outcome outcomeOf(const other_tools::Entry& entry, const other_tools::Frames& frames) {
    if (!entry.needsFrames || frames.total > Nanos::zero()) {
        return entry.compute(frames);
    }
    return std::string_view(frames.timeline.stream->isSampled()
                                ? "The capture logs frame-rate samples, not single frames."
                                : "There are no frames to measure.");
}

} // namespace

std::string_view basisName(Basis basis) {
    constexpr std::array<std::string_view, 5> names{"published", "inferred", "second-hand",
                                                    "unpublished", "general"};
    return names.at(static_cast<std::size_t>(basis));
}

OtherTools measureAsOtherTools(const Timeline& timeline, TimeRange range, const Task& task) {
    std::optional<Timeline> rebuilt;
    if (!timeline.idle.empty()) {
        rebuilt = withNothingIdle(timeline);
    }
    const other_tools::Frames frames(rebuilt ? *rebuilt : timeline, range);
    OtherTools result{.range = frames.measured.range,
                      .own = rebuilt ? measure(timeline, range).values : frames.measured.values};
    for (const other_tools::Topic& topic : other_tools::topics()) {
        for (const other_tools::Entry& entry : topic.entries) {
            task.checkpoint();
            const other_tools::Outcome outcome = outcomeOf(entry, frames);
            result.figures.push_back(
                {topic.name, entry.definition, outcome.value, outcome.whyMissing});
        }
    }
    return result;
}

} // namespace framelens::metrics
