#include "framelens/core/text.h"
#include "framelens/metrics/jank_causes.h"
#include "src/metrics/findings/rules.h"

#include <fmt/core.h>

#include <algorithm>

// What the capture itself reports: its holes, dropped frames and Android's causes.
namespace framelens::metrics::findings {
namespace {

/// The first of the seconds, or the rest after the last, with most frames for which `holds`.
TimeRange busiestSecond(const Subject& subject, auto holds) {
    const TimeRange range = subject.measurement.range;
    TimeRange busiest = range;
    std::size_t most = 0;
    for (Nanos start = range.start; start < range.end; start += std::chrono::seconds(1)) {
        const TimeRange second = range.clippedTo({start, start + std::chrono::seconds(1)});
        const auto [first, last] = subject.framesIn(second);
        std::size_t count = 0;
        for (std::size_t i = first; i < last; ++i) {
            count += holds(i) && subject.timeline.verdicts[i].state != FrameState::Excluded ? 1 : 0;
        }
        if (count > most) {
            most = count;
            busiest = second;
        }
    }
    return busiest;
}

} // namespace

std::optional<Finding> poorCoverage(const Subject& subject) {
    constexpr double enough = 0.95;
    const Measurement& measurement = subject.measurement;
    if (measurement.capturedShare >= enough) {
        return std::nullopt;
    }
    const Ranges holes = overlapping(subject.stream().lost, measurement.range);
    TimeRange longest;
    for (const TimeRange hole : holes) {
        longest =
            std::ranges::max(longest, hole.clippedTo(measurement.range), {}, &TimeRange::length);
    }
    const double lost = toSeconds(coverage(holes, measurement.range));
    const double percent = 100 * measurement.capturedShare;
    return Finding{
        .kind = "poor_coverage",
        .title = fmt::format("Only {} of the time was captured", percentText(percent)),
        .detail = fmt::format(
            "{} s of {} s are missing, in {}{} at {}. The figures say nothing of that time.",
            numberText(lost, 1), numberText(toSeconds(measurement.range.length()), 1),
            countText(holes.size(), "hole"),
            holes.size() > 1
                ? "; the longest, " + numberText(toSeconds(longest.length()), 1) + " s, is"
                : "",
            clockText(longest.start)),
        .place = longest,
        .evidence = {{"captured_pct", percent},
                     {"lost_s", lost},
                     {"holes", static_cast<double>(holes.size())}}};
}

std::optional<Finding> droppedFrames(const Subject& subject) {
    constexpr double leastPercent = 5;
    constexpr double leastFrames = 10;
    const MetricValues& values = subject.measurement.values;
    const double percent = values[Metric::DroppedShare].value_or(0);
    const double dropped = values[Metric::DroppedFrames].value_or(0);
    if (percent < leastPercent || dropped < leastFrames) {
        return std::nullopt;
    }
    const double presented = *values[Metric::AverageFps];
    const double displayed = *values[Metric::DisplayedFps];
    const Refresh& refresh = subject.timeline.refresh;
    const bool fillsDisplay =
        displayed >=
        (refresh.source == RefreshSource::Estimate ? slowestDisplayHz : 0.9 * refresh.hz);
    return Finding{
        .kind = "dropped_frames",
        .isProblem = !fillsDisplay,
        .title = fmt::format("{} of the frames never reached the screen", percentText(percent)),
        .detail = fmt::format("The app presented {} FPS and the screen showed {}: {} of {} frames "
                              "were dropped. {}",
                              numberText(presented, 1), numberText(displayed, 1),
                              numberText(dropped), numberText(*values[Metric::Frames]),
                              fillsDisplay ? "That is usual when an app outruns its display."
                                           : "The other rates overstate what was seen."),
        .place =
            busiestSecond(subject, [&](std::size_t i) { return subject.stream().dropped[i] != 0; }),
        .evidence = {{"presented_fps", presented},
                     {"displayed_fps", displayed},
                     {"dropped_frames", dropped},
                     {"dropped_pct", percent}}};
}

std::optional<Finding> commonestJankCause(const Subject& subject) {
    constexpr std::size_t leastFrames = 5;
    // "None", queued-up frames, which come late but evenly, and frames outside any animation.
    constexpr std::uint32_t harmless = 0x1 | 0x80 | 0x800;
    const std::vector<std::uint32_t>& all = subject.stream().jankCauses;
    if (all.empty()) {
        return std::nullopt;
    }
    std::vector<std::uint32_t> masks;
    const auto [first, last] = subject.frames();
    for (std::size_t i = first; i < last; ++i) {
        if ((all[i] & ~harmless) != 0 &&
            subject.timeline.verdicts[i].state != FrameState::Excluded) {
            masks.push_back(all[i] & ~harmless);
        }
    }
    const double frames = subject.measurement.values[Metric::Frames].value_or(0);
    if (masks.size() < leastFrames || percentOf(masks.size(), frames) < 1) {
        return std::nullopt;
    }
    const JankCause cause = jankCausesIn(masks).front();
    const auto hasCause = [&](std::size_t i) {
        return (all[i] & ~harmless) != 0 &&
               std::ranges::count(jankCausesIn({&all[i], 1}), cause.key, &JankCause::key) > 0;
    };
    return Finding{
        .kind = "jank_cause",
        .title = fmt::format("Android's commonest jank cause: {}", cause.text),
        .detail = fmt::format("Android marked {} of {} frames ({}) as janky, and gave this cause "
                              "for {} of them.",
                              numberText(static_cast<double>(masks.size())), numberText(frames),
                              percentText(percentOf(masks.size(), frames)),
                              numberText(static_cast<double>(cause.frames))),
        .place = busiestSecond(subject, hasCause),
        .evidence = {{"janky_frames", static_cast<double>(masks.size())},
                     {"frames_with_cause", static_cast<double>(cause.frames)}}};
}

} // namespace framelens::metrics::findings
