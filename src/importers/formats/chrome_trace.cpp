#include "framelens/core/text.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/importer.h"
#include "src/importers/json/json_text.h"
#include "src/importers/traces/chrome_events.h"

#include <fmt/core.h>

#include <memory>
#include <span>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

struct Candidate {
    LayerTreeFrames frames;
    bool isBrowser = false; ///< Its frames are those of the tabs and the address bar.
};

/// The default stream is first. Names hold no process id, so that they match from run to run.
std::vector<Candidate> candidatesOf(ChromeEvents& events, const Faults& faults) {
    std::vector<Candidate> candidates;
    for (auto& [pid, process] : events.processes) {
        const std::string owner = !process.host.empty()   ? process.host
                                  : !process.name.empty() ? process.name
                                                          : "Renderer";
        for (auto& [id, tree] : process.layerTrees) {
            const std::string name =
                process.layerTrees.size() > 1 ? fmt::format("{}, layer tree {}", owner, id) : owner;
            LayerTreeFrames frames = framesOf(name, std::move(tree), faults);
            if (!frames.stream.span().empty()) {
                candidates.push_back({std::move(frames), process.name == "Browser"});
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& candidate) {
        return std::pair(!candidate.isBrowser, candidate.frames.stream.ends.size());
    });
    return candidates;
}

/// A reading for each second of the stream.
Counter droppedPerSecond(const LayerTreeFrames& frames) {
    Counter counter{.name = "Frames that Chrome dropped", .unit = "/s"};
    const TimeRange span = frames.stream.span();
    for (Nanos second = span.start; second < span.end; second += 1s) {
        counter.readings.times.push_back(second);
        counter.readings.values.push_back(
            static_cast<double>(std::ranges::lower_bound(frames.dropped, second + 1s) -
                                std::ranges::lower_bound(frames.dropped, second)));
    }
    return counter;
}

void warnOfUnendedFreezes(std::span<const TimeRange> freezes, Nanos start, Faults& faults) {
    if (freezes.empty()) {
        return;
    }
    const TimeRange longest = std::ranges::max(freezes, {}, &TimeRange::length);
    faults.warn(fmt::format("Counted {} of dropped frames that no drawn frame ended as one long "
                            "frame each. The longest lasted {} ms and began at {}.",
                            countText(freezes.size(), "run"),
                            numberText(toMillis(longest.length())),
                            clockText(longest.start - start, 3)));
}

void addFrames(Reading& reading, ChromeEvents& events, Nanos start, Faults& faults) {
    std::vector<Candidate> candidates = candidatesOf(events, faults);
    if (candidates.empty()) {
        return;
    }
    const LayerTreeFrames& main = candidates.front().frames;
    if (candidates.front().isBrowser) {
        faults.warn("No page drew frames in this trace; these are of the browser's own window.");
    }
    reading.addFact("Frame time", main.isTimedByDisplay ? "Between presentations"
                                                        : "Between DrawFrame events (app-side)");
    if (!main.stream.drawTimes.empty()) {
        reading.addFact("Draw time", "From the first refresh that wanted the frame to DrawFrame");
    }
    // Versions that number their refreshes are those that report drops.
    if (!main.stream.drawTimes.empty() || !main.dropped.empty()) {
        reading.addFact("Frames that Chrome dropped", std::to_string(main.dropped.size()));
        reading.capture.counters.push_back(droppedPerSecond(main));
    }
    warnOfUnendedFreezes(main.unendedFreezes, start, faults);
    for (Candidate& candidate : candidates) {
        reading.capture.streams.push_back(std::move(candidate.frames.stream));
    }
    moveToSessionTime(reading.capture, faults, start);
}

void addScreenshots(Reading& reading, ChromeEvents& events, Nanos start, Faults& faults) {
    auto pictures = std::make_shared<std::vector<Bytes>>();
    for (auto& [time, picture] : events.screenshots) {
        if (time - start > longestCapture) {
            faults.refuse("The events in this trace are over a month apart.",
                          "Check that it is one recording, and unedited.");
        }
        reading.screenshotTimes.push_back(time - start);
        pictures->push_back(std::move(picture));
    }
    reading.screenshot = [pictures](std::size_t index) { return pictures->at(index); };
    if (events.damagedScreenshots > 0) {
        faults.warn("Left out " + countText(events.damagedScreenshots, "damaged screenshot") + ".");
    }
}

Reading read(Faults& faults, const Task& task) {
    const JsonDocument document(faults, task.part(0, 0.8),
                                JsonDocument::IfCutShort::KeepWholeElements);
    const JsonValue root = document.root();
    // The format allows a bare list to stay open.
    if (document.wasCutShort() && !root.isArray()) {
        faults.warn("The trace is cut short. Its events are in no order, so frames may be "
                    "missing anywhere.");
    }
    ChromeEvents events = readChromeEvents(root.isArray() ? root : root["traceEvents"], task);
    const Nanos start = events.start.value_or(0ns);

    Reading reading{.capture = {.defaultProfile = Profile::App}, .app = events.host};
    addFrames(reading, events, start, faults);
    addScreenshots(reading, events, start, faults);
    if (reading.capture.streams.empty() && reading.screenshotTimes.empty()) {
        faults.refuse("This trace holds neither Chrome's frame events nor screenshots.",
                      "Record in the Performance panel of DevTools with Screenshots ticked, or "
                      "add the category disabled-by-default-devtools.timeline.frame.");
    }
    const JsonValue metadata = root["metadata"];
    reading.addFact("Browser", metadata["product-version"].text());
    reading.addFact(
        "OS", fmt::format("{} {}", metadata["os-name"].text(), metadata["os-version"].text()));
    reading.addFact("CPU", metadata["cpu-brand"].text());
    if (const double slowdown = metadata["cpuThrottling"].number().value_or(1); slowdown > 1) {
        reading.addFact("CPU throttling", fmt::format("{}×", slowdown));
    }
    return reading;
}

bool recognises(const Sample& sample) {
    const auto has = [&](std::string_view key) { return hasJsonKey(sample, key); };
    // DevTools writes its metadata first, and source maps can make that long.
    return has("traceEvents") || (has("ph") && has("pid")) ||
           (has("metadata") && (has("dataOrigin") || has("enhancedTraceVersion")));
}

} // namespace

Importer chromeTraceImporter() {
    return {{"chrome-trace", "Chrome trace"}, recognises, read};
}

} // namespace framelens::importers
