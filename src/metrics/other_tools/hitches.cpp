#include "src/metrics/other_tools/formulas.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace framelens::metrics::other_tools {
namespace {

using namespace std::chrono_literals;

double percentOf(auto part, auto whole) {
    return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

struct ChromiumCounts {
    std::size_t kept = 0;
    std::size_t janks = 0;
};

ChromiumCounts countAsChromium(const Frames& frames) {
    constexpr double pausePeriods = 20;
    const Stream& stream = *frames.timeline.stream;
    ChromiumCounts counts;
    for (const auto& [first, last] : frames.runs) {
        Nanos before{}; // Zero until a frame is kept.
        for (std::size_t i = first; i < last; ++i) {
            const Nanos period = frames.timeline.refresh.periodAt(stream.ends[i] - 1ns);
            const Nanos time = stream.frameTimes[i];
            if (2 * time < period) {
                continue;
            }
            const double rise = std::round(toSeconds(time - before) / toSeconds(period));
            counts.janks += before > 0ns && rise >= 1 && rise < pausePeriods ? 1 : 0;
            ++counts.kept;
            before = time;
        }
    }
    return counts;
}

struct CapFrameXTimes {
    Nanos stuttering{};
    Nanos lowFps{};
};

CapFrameXTimes timeAsCapFrameX(const Frames& frames) {
    const double meanMillis =
        toMillis(frames.total) / static_cast<double>(frames.slowestFirst.size());
    const auto window =
        static_cast<std::size_t>(std::max(1.0, std::nearbyint(10 * std::sqrt(meanMillis))));
    CapFrameXTimes result;
    for (const auto& [first, last] : frames.runs) {
        const auto times =
            std::span(frames.timeline.stream->frameTimes).subspan(first, last - first);
        const auto tamed = [&](std::size_t i) {
            return i > 0 && times[i] > 3 * times[i - 1] ? times[i - 1] : times[i];
        };
        Nanos sum{};
        for (std::size_t i = 0; i < times.size(); ++i) {
            sum += tamed(i) - (i >= window ? tamed(i - window) : 0ns);
            const auto count = static_cast<double>(std::min(i + 1, window));
            if (static_cast<double>(times[i].count()) * count >
                2.5 * static_cast<double>(sum.count())) {
                result.stuttering += times[i];
            } else if (times[i] > 40ms) {
                result.lowFps += times[i];
            }
        }
    }
    return result;
}

/// The share of the frames that `counts` for which `isSlow` holds.
Outcome shareOfFrames(const Frames& frames, auto counts, auto isSlow, std::string_view ifNone) {
    std::size_t all = 0;
    std::size_t slow = 0;
    for (const auto& [first, last] : frames.runs) {
        for (std::size_t i = first; i < last; ++i) {
            if (counts(i)) {
                ++all;
                slow += isSlow(i) ? 1 : 0;
            }
        }
    }
    return all > 0 ? Outcome(percentOf(slow, all)) : Outcome(ifNone);
}

} // namespace

Outcome fpsFallsPerHour(const Frames& frames) {
    constexpr double leastFall = 8;
    const std::vector<Second>& seconds = frames.measured.seconds;
    int pairs = 0;
    int falls = 0;
    for (std::size_t i = 1; i < seconds.size(); ++i) {
        if (seconds[i - 1].fps && seconds[i].fps) {
            ++pairs;
            falls += *seconds[i - 1].fps - *seconds[i].fps > leastFall ? 1 : 0;
        }
    }
    if (pairs == 0) {
        return std::string_view("It takes two whole seconds in a row.");
    }
    return falls * 3600.0 / *frames.measured.values[Metric::Duration];
}

Outcome smallJanks(const Frames& frames) {
    const std::vector<Nanos>& times = frames.timeline.stream->frameTimes;
    double count = 0;
    for (const auto& [first, last] : frames.runs) {
        for (std::size_t i = first + 3; i < last; ++i) {
            const Nanos before = times[i - 1] + times[i - 2] + times[i - 3];
            count += 3 * times[i] > 125ms && 3 * times[i] > 2 * before ? 1 : 0;
        }
    }
    return count;
}

Outcome chromiumAverage(const Frames& frames) {
    return std::round(static_cast<double>(countAsChromium(frames).kept) / toSeconds(frames.total));
}

Outcome chromiumJanks(const Frames& frames) {
    return static_cast<double>(countAsChromium(frames).janks);
}

Outcome stutteringShare(const Frames& frames) {
    return percentOf(timeAsCapFrameX(frames).stuttering.count(), frames.total.count());
}

Outcome lowFpsShare(const Frames& frames) {
    return percentOf(timeAsCapFrameX(frames).lowFps.count(), frames.total.count());
}

Outcome slowShareAfterFirstMinute(const Frames& frames, Nanos limit) {
    const Stream& stream = *frames.timeline.stream;
    const Nanos from = stream.span().start + 1min;
    return shareOfFrames(
        frames, [&](std::size_t i) { return stream.ends[i] > from; },
        [&](std::size_t i) { return stream.frameTimes[i] >= limit; },
        "No frame here comes after the capture's first minute.");
}

Outcome drawnSlowerShare(const Frames& frames, Nanos limit) {
    const std::vector<Nanos>& draws = frames.timeline.stream->drawTimes;
    return shareOfFrames(
        frames, [&](std::size_t i) { return !draws.empty() && draws[i] != unknownDrawTime; },
        [&](std::size_t i) { return draws[i] > limit; }, "No frame here has a draw time.");
}

} // namespace framelens::metrics::other_tools
