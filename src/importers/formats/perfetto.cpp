#include "framelens/core/text.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/importer.h"
#include "src/importers/text/encoding.h"
#include "src/importers/text/numbers.h"
#include "src/importers/traces/clock_facts.h"
#include "src/importers/traces/frame_timeline.h"
#include "src/importers/traces/perfetto_packets.h"

#include <fmt/chrono.h>

#include <array>
#include <tuple>
#include <utility>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr std::string_view displayName = "Display (all layers)";

struct Frame {
    Nanos shown{};
    bool isDropped = false;
    bool isUntimed = false; ///< Its display frame is not in the trace.
    Nanos drawTime = unknownDrawTime;
    std::uint32_t jankMask = 0;
};

/// The trace states no refresh period, but predicted display times lie on the display's grid.
/// Late frames widen the spacing too, so a slower rate is believed only while none is late.
std::vector<RefreshChange> refreshOf(const FrameTimeline& timeline) {
    constexpr std::size_t window = 30;
    constexpr std::size_t fewestAlike = 4;
    std::vector<Nanos> presents = timeline.expectedPresents;
    std::ranges::sort(presents);
    std::vector<Nanos> late;
    for (const auto& [layer, slices] : timeline.layers) {
        for (const TimelineSlice& slice : slices) {
            if (slice.isLate) {
                late.push_back(slice.end);
            }
        }
    }
    std::ranges::sort(late);

    std::vector<RefreshChange> changes;
    for (std::size_t first = 0; first + 1 < presents.size(); first += window) {
        const std::size_t last = std::min(first + window, presents.size() - 1);
        std::vector<Nanos> gaps;
        for (std::size_t i = first; i < last; ++i) {
            if (const Nanos gap = presents[i + 1] - presents[i]; gap > 2ms && gap < 17'500us) {
                gaps.push_back(gap);
            }
        }
        if (gaps.size() < fewestAlike) {
            continue;
        }
        std::ranges::sort(gaps);
        const Nanos shortest = gaps[fewestAlike - 1];
        std::erase_if(gaps, [&](Nanos gap) { return abs(gap - shortest) * 20 > shortest; });
        const Nanos period = medianOf(gaps);
        const bool anyLate = std::ranges::lower_bound(late, presents[first]) !=
                             std::ranges::upper_bound(late, presents[last]);
        if (changes.empty() || (abs(period - changes.back().period) * 20 > period &&
                                (period < changes.back().period || !anyLate))) {
            changes.push_back({presents[first], period});
        }
    }
    return changes;
}

std::vector<Frame> framesOf(const std::vector<TimelineSlice>& slices,
                            const FrameTimeline& timeline) {
    std::vector<Frame> frames;
    for (const TimelineSlice& slice : slices) {
        const auto display = timeline.displayFrames.find(slice.displayToken);
        const bool isUntimed = display == timeline.displayFrames.end();
        frames.push_back({isUntimed ? slice.end : display->second.end, slice.isDropped, isUntimed,
                          slice.end >= slice.start ? slice.end - slice.start : unknownDrawTime,
                          slice.jankMask});
    }
    return frames;
}

/// A dropped frame takes no time, so that the stall that was seen keeps its length.
Stream streamOf(const std::string& name, std::vector<Frame> frames, const FrameTimeline& timeline,
                const std::vector<RefreshChange>& refresh, const Faults& faults) {
    std::ranges::stable_sort(frames, {},
                             [](const Frame& f) { return std::pair(f.shown, f.isDropped); });
    StreamBuilder builder(name, faults);
    std::vector<std::uint32_t> causes;
    bool followsUntimed = false;
    for (const Frame& frame : frames) {
        const std::optional<Nanos> now = builder.now();
        const auto isCrossed = [&](TimeRange hole) { return hole.overlaps({*now, frame.shown}); };
        if (frame.isDropped ? causes.empty() : frame.shown == now) {
            continue;
        }
        if (frame.isUntimed && !frame.isDropped) {
            followsUntimed = true;
        } else if (!frame.isDropped && (std::exchange(followsUntimed, false) || !now ||
                                        std::ranges::any_of(timeline.holes, isCrossed))) {
            builder.skipTo(frame.shown, 0);
        } else {
            builder.addFrame(frame.isDropped ? 0ns : frame.shown - *now,
                             {.drawTime = frame.drawTime, .dropped = frame.isDropped});
            causes.push_back(frame.jankMask);
        }
    }
    Stream stream = builder.finish();
    stream.jankCauses = std::move(causes);
    for (RefreshChange change : refresh) {
        if (change.from <= stream.span().start) {
            stream.refresh = {{stream.span().start, change.period}};
        } else if (stream.refresh.empty() || change.from < stream.span().end) {
            change.from = stream.refresh.empty() ? stream.span().start : change.from;
            stream.refresh.push_back(change);
        }
    }
    return stream;
}

/// Without what differs from run to run: "TX - app/app.Main#1585" is "app/app.Main".
std::string_view plainLayerName(std::string_view name) {
    name.remove_prefix(name.starts_with("TX - ") ? 5 : 0);
    const std::size_t hash = name.rfind('#');
    return hash != name.npos && isDigits(name.substr(hash + 1)) ? name.substr(0, hash) : name;
}

bool isSystemBar(std::string_view layer) {
    return std::ranges::any_of(
        std::array{"StatusBar", "NavigationBar", "Taskbar", "Splash Screen", "ScreenDecor"},
        [&](std::string_view start) { return layer.starts_with(start); });
}

struct Candidate {
    Stream stream;
    std::string app;
    int rank = 0; ///< Apps, then the display, then the system's own decorations.
};

std::vector<Candidate> candidatesOf(const FrameTimeline& timeline, const Faults& faults) {
    const std::vector<RefreshChange> refresh = refreshOf(timeline);
    std::vector<Candidate> candidates;
    for (const auto& [layer, slices] : timeline.layers) {
        std::string name = toUtf8(plainLayerName(layer.name));
        const int rank = isSystemBar(name) ? 2 : 0;
        const auto process = timeline.processNames.find(layer.pid);
        std::string app = name.find('/') == name.npos ? "" : name.substr(0, name.find('/'));
        app.erase(0, app.find_last_of("[ ") + 1);
        if (process != timeline.processNames.end()) {
            app = toUtf8(process->second);
        }
        if (name.empty() || name.find(app) == name.npos) {
            name = fmt::format("{} ({})", name.empty() ? "Layer" : name, app);
        }
        candidates.push_back(
            {streamOf(name, framesOf(slices, timeline), timeline, refresh, faults), app, rank});
    }
    std::vector<Frame> shown;
    shown.reserve(timeline.displayFrames.size());
    for (const auto& [token, slice] : timeline.displayFrames) {
        shown.push_back({.shown = slice.end, .jankMask = slice.jankMask});
    }
    candidates.push_back(
        {streamOf(std::string(displayName), std::move(shown), timeline, refresh, faults), "", 1});
    std::erase_if(candidates, [](const Candidate& c) { return c.stream.span().empty(); });
    // Of two as busy, the later is the app that was opened and the earlier the launcher.
    std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& c) {
        return std::tuple(-c.rank, c.stream.ends.size(), c.stream.span().start);
    });
    return candidates;
}

void warnOfCoverage(const FrameTimeline& timeline, const Stream& main, Faults& faults) {
    constexpr std::size_t fewFrames = 5;
    constexpr std::size_t manyFrames = 120;
    const std::size_t shown = timeline.displayFrames.size();
    if (main.name == displayName) {
        faults.warn("No app's layer has frames in this trace, so the whole display is measured. "
                    "FrameTimeline leaves out most games, which draw to a SurfaceView.");
    } else if (shown > manyFrames && shown > 4 * main.ends.size()) {
        faults.warn(fmt::format("The display showed {}, and the busiest layer only {}. For a game "
                                "that draws to a SurfaceView, choose the stream \"{}\".",
                                countText(shown, "frame"), main.ends.size(), displayName));
    }
    if (main.ends.size() < fewFrames) {
        faults.warn(
            "The busiest layer has " + countText(main.ends.size(), "frame") +
            ", too few to judge smoothness by. Record for longer, while the app is moving.");
    }
    if (!timeline.holes.empty()) {
        faults.warn("The trace lost packets in " + countText(timeline.holes.size(), "place") +
                    ", marked as lost time. Record with a larger buffer.");
    }
}

void addFacts(Reading& reading, const FrameTimeline& timeline) {
    const Nanos origin = reading.capture.clockOrigin.value_or(0ns);
    reading.addFact("Frame time", "Between the display frames that showed the layer");
    reading.addFact("Draw time", "The app's actual timeline slice");
    reading.addFact("Build", timeline.buildFingerprint);
    reading.addFact("Clock", timeline.isOnBootClock ? "BOOTTIME" : "MONOTONIC");
    if (timeline.wallOffset) {
        const auto millis = floor<std::chrono::milliseconds>(origin + *timeline.wallOffset).count();
        reading.addFact(wallStartFact,
                        fmt::format("{:%Y-%m-%d %H:%M:%S}.{:03} UTC",
                                    fmt::gmtime(std::time_t{millis / 1000}), millis % 1000));
    }
    if (timeline.isOnBootClock && timeline.monotonicOffset) {
        reading.addFact(monotonicStartFact,
                        fmt::format("{:.6f} s", toSeconds(origin + *timeline.monotonicOffset)));
    }
    // brand/product/device:release/...
    const std::string build =
        timeline.buildFingerprint.substr(0, timeline.buildFingerprint.find(':'));
    if (build.find('/') != build.npos) {
        reading.device =
            toUtf8(build.substr(0, build.find('/')) + " " + build.substr(build.rfind('/') + 1));
    }
}

Reading read(Faults& faults, const Task& task) {
    const FrameTimeline timeline = readFrameTimeline(faults, task);
    if (timeline.displayFrames.empty() && timeline.layers.empty()) {
        faults.refuse("This Perfetto trace has no FrameTimeline data, so it holds no frames.",
                      timeline.hasTrackEvents && timeline.buildFingerprint.empty()
                          ? "If it is Chrome's, save it as JSON from the Performance panel."
                          : "Record on Android 12 or later with the data source "
                            "android.surfaceflinger.frametimeline, while the app is drawing.");
    }
    Reading reading{.capture = {.defaultProfile = Profile::App}};
    for (Candidate& candidate : candidatesOf(timeline, faults)) {
        if (reading.capture.streams.empty()) {
            reading.app = candidate.app;
            warnOfCoverage(timeline, candidate.stream, faults);
        }
        reading.capture.streams.push_back(std::move(candidate.stream));
    }
    moveToSessionTime(reading.capture, faults);
    addFacts(reading, timeline);
    return reading;
}

} // namespace

Importer perfettoImporter() {
    return {{"perfetto", "Perfetto"}, startsAsPerfettoTrace, read};
}

} // namespace framelens::importers
