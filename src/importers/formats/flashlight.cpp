#include "framelens/core/text.h"
#include "src/importers/frames/sample_log.h"
#include "src/importers/importer.h"
#include "src/importers/json/json_document.h"
#include "src/importers/json/json_text.h"
#include "src/importers/table/counter_log.h"

#include <fmt/core.h>

#include <array>
#include <map>
#include <utility>

// Flashlight's results: iterations of one test, each with a measure every half second or so.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault failedIteration{"Left out", "iteration",
                                    "that failed or had to be tried again"};
constexpr LineFault emptyIteration{"Left out", "iteration", "with no frame rate"};
constexpr LineFault untimedMeasure{"Left out", "measure", "with no time"};
constexpr LineFault restart{"Carried on across", "restart", "of the app, of unknown length"};

/// The threads that frames wait for, as Android, iOS, React Native and Flutter name them.
constexpr std::array<Sensor, 8> threads{{
    {"UI Thread", "ui_thread_pct"},
    {"Main Thread", "ui_thread_pct"},
    {"RenderThread", "render_thread_pct"},
    {"mqt_js", "js_thread_pct"},
    {"mqt_v_js", "js_thread_pct"},
    {"com.facebook.react.JavaScript", "js_thread_pct"},
    {"1.ui", "dart_thread_pct"},
    {"1.raster", "raster_thread_pct"},
}};

using Resources = std::map<std::string_view, Series>;

void addResources(JsonValue measure, Nanos from, Resources& resources) {
    const auto add = [&](std::string_view name, std::optional<double> value) {
        if (value) {
            resources[name].times.push_back(from);
            resources[name].values.push_back(*value);
        }
    };
    std::optional<double> total;
    measure["cpu"]["perName"].forEachMember([&](std::string_view thread, JsonValue use) {
        total = total.value_or(0) + use.number().value_or(0);
        if (const auto known = std::ranges::find(threads, thread, &Sensor::key);
            known != threads.end()) {
            add(known->counterName, use.number());
        }
    });
    add("cpu_pct", total);
    add("memory_mb", measure["ram"].number());
}

/// Nothing if the iteration has no frame rate.
std::optional<Capture> captureOf(JsonValue iteration, Faults& faults) {
    std::vector<RateSample> samples;
    Resources resources;
    Nanos now{};
    Nanos lastTime{};
    for (const JsonValue measure : iteration["measures"].elements()) {
        const auto time = measure["time"].time(1ms);
        if (!time || *time <= 0ns || *time > longestGap || now > longestCapture) {
            faults.count(untimedMeasure, 0);
            continue;
        }
        // The time counts from 0 again when the app's process changes.
        if (*time < lastTime) {
            faults.count(restart, 0);
        }
        const Nanos from = now;
        now += *time > lastTime ? *time - lastTime : *time;
        lastTime = *time;
        samples.push_back({{from, now}, plausibleRate(measure["fps"].number())});
        addResources(measure, from, resources);
    }
    std::optional<Stream> stream = sampledStream(samples, faults);
    if (!stream) {
        return std::nullopt;
    }
    Capture capture{.defaultProfile = Profile::App};
    for (const auto& [name, readings] : resources) {
        addCounter(capture.counters, std::string(name), unitOf(name), readings, stream->span());
    }
    capture.streams.push_back(std::move(*stream));
    moveToSessionTime(capture, faults);
    capture.clockOrigin.reset();
    return capture;
}

/// A test is often named like "Feed (com.example.shop)".
std::string packageIn(std::string_view name) {
    const std::size_t open = name.rfind('(');
    if (open == name.npos || !name.ends_with(')')) {
        return "";
    }
    const std::string_view inside = name.substr(open + 1, name.size() - open - 2);
    const bool isPackage = inside.find(' ') == name.npos && inside.find('.') != name.npos &&
                           inside.front() >= 'a' && inside.front() <= 'z';
    return std::string(isPackage ? inside : "");
}

void describe(JsonValue results, JsonValue iteration, Reading& reading) {
    reading.addFact("Written by", "Flashlight");
    reading.addFact("Test", results["name"].text());
    if (const auto time = iteration["time"].number()) {
        reading.addFact("Test command took", numberText(*time) + " ms");
    }
    reading.addFact("CPU use", "The sum of the app's threads; 100% is one core");
    reading.app = packageIn(results["name"].text());
    if (const double hz = results["specs"]["refreshRate"].number().value_or(0);
        hz >= 1 && hz <= 1000) {
        reading.capture.streams.front().refresh = {{0ns, fromSeconds(1 / hz)}};
    }
}

std::vector<Reading> readRuns(Faults& faults, const Task& task) {
    const JsonDocument document(faults, task);
    const JsonValue results = document.root();
    std::vector<Reading> readings;
    const std::vector<JsonValue> iterations = results["iterations"].elements();
    for (const JsonValue iteration : iterations) {
        task.checkpoint();
        Faults runFaults(faults.file());
        if (iteration["status"].text() == "FAILURE" ||
            iteration["isRetriedIteration"].boolean().value_or(false)) {
            faults.count(failedIteration, 0);
        } else if (std::optional<Capture> capture = captureOf(iteration, runFaults)) {
            Reading reading{.capture = std::move(*capture), .warnings = runFaults.warnings()};
            describe(results, iteration, reading);
            readings.push_back(std::move(reading));
        } else {
            faults.count(emptyIteration, 0);
        }
    }
    if (readings.empty()) {
        faults.refuse("The file has no Flashlight iteration that succeeded and has frame rates.",
                      "Run the test again on an Android device, and check that it passes.");
    }
    readings.front().failedRuns = static_cast<int>(iterations.size() - readings.size());
    if (results["type"].text() != "IOS_EXPERIMENTAL") {
        faults.warn("Flashlight's FPS is an estimate that credits idle time as frames at the full "
                    "rate. Compare it only with other Flashlight runs.");
    }
    return readings;
}

bool recognises(const Sample& sample) {
    return hasJsonKey(sample, "iterations") && hasJsonKey(sample, "measures");
}

} // namespace

Importer flashlightImporter() {
    return {.info = {"flashlight", "Flashlight"}, .recognises = recognises, .readRuns = readRuns};
}

} // namespace framelens::importers
