#include "framelens/metrics/readout.h"

#include "src/metrics/ranges.h"

#include <algorithm>
#include <array>

namespace framelens::metrics {
namespace {

using namespace std::chrono_literals;

constexpr Nanos meanWindow = 500ms;
constexpr Nanos rateWindow = 1s;
constexpr Nanos counterWindow = 3s;
/// A recording's frames arrive in batches, so only a longer silence means that none is drawn.
constexpr Nanos longestDelivery = 2s;

/// The HUD's MB is 1024 × 1024 bytes.
struct MemoryKey {
    std::string_view key;
    double megabytes;
};

constexpr auto memoryKeys = std::to_array<MemoryKey>({{"memory_mb", 1},
                                                      {"memory_mib", 1},
                                                      {"memory_gb", 1024},
                                                      {"memory_gib", 1024},
                                                      {"memory_kb", 1.0 / 1024},
                                                      {"memory_kib", 1.0 / 1024},
                                                      {"memory_bytes", 1.0 / 1024 / 1024},
                                                      {"memory_rss_anon_mib", 1},
                                                      {"memory_pss_mib", 1}});

constexpr auto gpuKeys =
    std::to_array<std::string_view>({"gpu_pct", "gpu_app_pct", "gpu_device_pct"});

/// Up to `time`, from the last hole or the stream's start. Empty in a hole.
TimeRange unbrokenUpTo(const Stream& stream, Nanos time) {
    const auto next = std::ranges::lower_bound(stream.lost, time, {}, &TimeRange::start);
    return {next == stream.lost.begin() ? stream.span().start : std::prev(next)->end, time};
}

TimeRange lastPart(TimeRange range, Nanos length) {
    return {std::max(range.start, range.end - length), range.end};
}

/// A frame counts by the share of it that lies in the range, so a steady rate reads steadily.
double rateIn(const Timeline& timeline, TimeRange range) {
    const std::vector<Nanos>& ends = timeline.stream->ends;
    double frames = 0;
    for (std::size_t i = std::ranges::upper_bound(ends, range.start) - ends.begin();
         i < ends.size() && (ends[i] <= range.end || timeline.frameRange(i).start < range.end);
         ++i) {
        const TimeRange frame = timeline.frameRange(i);
        frames += frame.empty()
                      ? 1
                      : toSeconds(frame.clippedTo(range).length()) / toSeconds(frame.length());
    }
    return frames / toSeconds(range.length());
}

void readFrames(Readout& readout, const Timeline& timeline, TimeRange range) {
    const Stream& stream = *timeline.stream;
    const auto [first, last] = indicesIn(stream.ends, range, stream.span().start);
    const std::size_t oldest = last - std::min(last - first, readoutFrames);
    const auto isKnown = [](Nanos time) { return time != unknownDrawTime; };
    readout.ofDrawTimes =
        !stream.drawTimes.empty() &&
        (oldest == last ||
         std::ranges::any_of(std::span(stream.drawTimes).subspan(oldest, last - oldest), isKnown));
    // The frame after a pause has a true draw time, but its frame time is the pause.
    const auto timeOf = [&](std::size_t frame) {
        return readout.ofDrawTimes                                  ? stream.drawTimes[frame]
               : timeline.verdicts[frame].state == FrameState::Idle ? unknownDrawTime
                                                                    : stream.frameTimes[frame];
    };

    int overBudget = 0;
    for (std::size_t i = oldest; i < last; ++i) {
        if (isKnown(timeOf(i))) {
            readout.times.push_back(timeOf(i));
            overBudget += timeOf(i) > timeline.refresh.periodAt(stream.ends[i]) ? 1 : 0;
        }
    }
    if (readout.times.empty()) {
        return;
    }
    std::vector<Nanos> sorted = readout.times;
    std::ranges::sort(sorted);
    readout.p95Ms = toMillis(sorted[(95 * sorted.size() + 99) / 100 - 1]);

    Nanos sum{};
    int count = 0;
    for (std::size_t i = last; i > first && stream.ends[i - 1] > range.end - meanWindow; --i) {
        if (isKnown(timeOf(i - 1))) {
            sum += timeOf(i - 1);
            ++count;
        }
    }
    if (count > 0) {
        readout.meanMs = toMillis(sum) / count;
    }
    if (readout.ofDrawTimes) {
        readout.dropPct = 100.0 * overBudget / static_cast<double>(readout.times.size());
        if (readout.meanMs) {
            readout.maxFps = 1000 / std::max(*readout.meanMs, toMillis(readout.period));
        }
    }
}

std::optional<double> recentMean(std::span<const Resource> resources, std::string_view key,
                                 Nanos time) {
    const auto found = std::ranges::find_if(
        resources, [key](const Resource& resource) { return resource.traits().key == key; });
    if (found == resources.end()) {
        return std::nullopt;
    }
    const TimeRange window{time - counterWindow, time};
    const std::optional<ResourceSummary> summary = summarise(*found, {&window, 1});
    return summary ? summary->mean : found->levelAt(time);
}

void readCounters(Readout& readout, std::span<const Resource> resources, Nanos time) {
    readout.cpuPct = recentMean(resources, "cpu_pct", time);
    // A row keeps to one counter, even where that has a gap: the others measure something else.
    const auto exists = [&](std::string_view key) {
        return std::ranges::any_of(
            resources, [key](const Resource& resource) { return resource.traits().key == key; });
    };
    if (const auto* gpu = std::ranges::find_if(gpuKeys, exists); gpu != gpuKeys.end()) {
        readout.gpuPct = recentMean(resources, *gpu, time);
    }
    if (const auto* memory = std::ranges::find_if(memoryKeys, exists, &MemoryKey::key);
        memory != memoryKeys.end()) {
        if (const std::optional<double> mean = recentMean(resources, memory->key, time)) {
            readout.memoryMb = *mean * memory->megabytes;
        }
    }
}

std::optional<double> sampledRateAt(const Stream& stream, Nanos time) {
    const Series& readings = stream.fpsReadings;
    const std::size_t next =
        std::ranges::lower_bound(readings.times, time) - readings.times.begin();
    return next < readings.values.size() ? std::optional(readings.values[next]) : std::nullopt;
}

} // namespace

Readout readoutAt(const Timeline& timeline, std::span<const Resource> resources, Nanos time) {
    const Stream& stream = *timeline.stream;
    Readout readout{.period = timeline.refresh.periodAt(time)};
    readCounters(readout, resources, time);

    const std::optional<std::size_t> frame = timeline.frameAt(time);
    const bool isDrawn = frame && timeline.verdicts[*frame].state != FrameState::Idle;
    const TimeRange range = unbrokenUpTo(stream, isDrawn ? stream.ends[*frame] : time);
    if (range.empty()) {
        readout.ofDrawTimes = !stream.drawTimes.empty();
    } else if (stream.isSampled()) {
        readout.presentedFps = sampledRateAt(stream, time);
    } else {
        readout.presentedFps = rateIn(timeline, lastPart(range, rateWindow));
        readFrames(readout, timeline, range);
    }
    return readout;
}

Readout latestReadout(const Stream& stream, const std::vector<Counter>& counters, Nanos now,
                      Profile profile) {
    Readout readout;
    if (!stream.ends.empty()) {
        const Timeline timeline =
            buildTimeline(std::make_shared<const Stream>(stream),
                          {.profile = stream.drawTimes.empty() ? profile : Profile::App});
        const Nanos latest = stream.span().end;
        // After a hole that is still open nothing is known, not even that nothing was drawn.
        const bool isQuiet = now - latest > longestDelivery && latest == stream.ends.back();
        readout = readoutAt(timeline, {}, isQuiet ? now : latest);
    }
    readCounters(readout,
                 resourcesOf(std::make_shared<const Capture>(Capture{.counters = counters})), now);
    return readout;
}

} // namespace framelens::metrics
