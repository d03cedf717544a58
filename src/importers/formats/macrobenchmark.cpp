#include "framelens/core/reported_keys.h"
#include "framelens/core/text.h"
#include "src/importers/importer.h"
#include "src/importers/json/json_document.h"
#include "src/importers/json/json_text.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace framelens::importers {
namespace {

constexpr std::array percentiles{50, 90, 95, 99};

/// "frameDurationCpuMs" is "frame_duration_cpu_ms".
std::string snakeCase(std::string_view name) {
    std::string words;
    bool followsLower = false;
    for (const char c : name) {
        const bool isUpper = c >= 'A' && c <= 'Z';
        const bool isLower = (c >= 'a' && c <= 'z') || isDigit(c);
        if ((isUpper ? followsLower : !isLower) && !words.empty() && !words.ends_with('_')) {
            words += '_';
        }
        if (isUpper || isLower) {
            words += c;
        }
        followsLower = isLower;
    }
    return asciiLower(words);
}

std::string keyOf(std::string_view metric) {
    if (metric == "timeToInitialDisplayMs" || metric == "startupMs") {
        return std::string(reported_key::launch);
    }
    if (metric == "timeToFullDisplayMs" || metric == "fullyDrawnMs") {
        return std::string(reported_key::fullyDrawn);
    }
    return std::string(reported_key::prefix) + snakeCase(metric);
}

/// The unit stays last: "reported_frame_overrun_p95_ms".
std::string keyOf(std::string_view metric, int percentile) {
    std::string key = std::string(reported_key::prefix) + snakeCase(metric);
    const bool hasUnit = key.ends_with("_ms") || key.ends_with("_ns");
    return key.insert(key.size() - (hasUnit ? 3 : 0), fmt::format("_p{}", percentile));
}

/// Interpolated between neighbours, as Macrobenchmark does it.
double percentileOf(const std::vector<double>& sorted, int percentile) {
    const double place = percentile / 100.0 * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     place - static_cast<double>(below));
}

/// "StartupBenchmark.startup[mode=COLD]"
std::string nameOf(JsonValue benchmark, bool withPackage) {
    std::string_view owner = benchmark["className"].text();
    owner.remove_prefix(withPackage ? 0 : owner.rfind('.') + 1);
    std::string name =
        fmt::format("{}{}{}", owner, owner.empty() ? "" : ".", benchmark["name"].text());
    if (name.find('[') == std::string::npos) {
        benchmark["params"].forEachMember([&](std::string_view key, JsonValue value) {
            name += fmt::format("[{}={}]", key, value.text());
        });
    }
    return name.empty() ? "Benchmark" : name;
}

/// Returns how many iterations the file lists, with or without values.
std::size_t addBenchmark(Reading& reading, JsonValue benchmark, const std::string& name) {
    std::map<std::size_t, SummaryMetrics> iterations;
    std::size_t listed = 0;
    benchmark["metrics"].forEachMember([&](std::string_view metric, JsonValue result) {
        const std::vector<JsonValue> runs = result["runs"].elements();
        listed = std::max(listed, runs.size());
        for (std::size_t i = 0; i < runs.size(); ++i) {
            if (const auto value = runs[i].number()) {
                iterations[i][keyOf(metric)] = *value;
            }
        }
    });
    benchmark["sampledMetrics"].forEachMember([&](std::string_view metric, JsonValue result) {
        const std::vector<JsonValue> runs = result["runs"].elements();
        listed = std::max(listed, runs.size());
        for (std::size_t i = 0; i < runs.size(); ++i) {
            std::vector<double> samples;
            runs[i].forEachElement([&](JsonValue sample) {
                if (const auto value = sample.number()) {
                    samples.push_back(*value);
                }
            });
            std::ranges::sort(samples);
            for (const int percentile : percentiles) {
                if (!samples.empty()) {
                    iterations[i][keyOf(metric, percentile)] = percentileOf(samples, percentile);
                }
            }
        }
        std::string pooled;
        for (const int percentile : percentiles) {
            if (const auto value = result[fmt::format("P{}", percentile)].number()) {
                addToList(pooled, fmt::format("P{} {:.1f}", percentile, *value));
            }
        }
        if (!pooled.empty()) {
            reading.facts.push_back({"Pooled", fmt::format("{}: {} in {}", metric, pooled, name)});
        }
    });
    for (auto& [index, values] : iterations) {
        reading.reported.push_back({name, std::move(values)});
    }
    return listed;
}

void addContext(Reading& reading, JsonValue context) {
    const JsonValue build = context["build"];
    reading.device = build["model"].text();
    reading.addFact("Build", build["fingerprint"].text());
    if (const auto level = build["version"]["sdk"].integer()) {
        reading.addFact("API level", std::to_string(*level));
    }
    if (const auto isLocked = context["cpuLocked"].boolean()) {
        reading.addFact("CPU clocks", *isLocked ? "Locked" : "Not locked");
    }
    reading.addFact("Compilation mode", context["compilationMode"].text());
}

Reading read(Faults& faults, const Task& task) {
    const JsonDocument document(faults, task);
    const std::vector<JsonValue> benchmarks = document.root()["benchmarks"].elements();
    std::multiset<std::string> shortNames;
    for (const JsonValue benchmark : benchmarks) {
        shortNames.insert(nameOf(benchmark, false));
    }
    Reading reading;
    addContext(reading, document.root()["context"]);
    for (const JsonValue benchmark : benchmarks) {
        const std::string name = nameOf(benchmark, shortNames.count(nameOf(benchmark, false)) > 1);
        const std::size_t before = reading.reported.size();
        const std::size_t listed = addBenchmark(reading, benchmark, name);
        const std::size_t measured = reading.reported.size() - before;
        reading.failedRuns += static_cast<int>(std::max<std::size_t>(listed, 1) - measured);
        if (measured == 0) {
            faults.warn(fmt::format("{} has no iterations.", name));
        } else if (measured < listed) {
            faults.warn(fmt::format("Left out {} of {} with no value.",
                                    countText(listed - measured, "iteration"), name));
        }
        if (benchmark["thermalThrottleSleepSeconds"].number().value_or(0) > 0) {
            faults.warn(fmt::format("The device overheated during {}, which had to pause.", name));
        }
    }
    if (reading.reported.empty()) {
        faults.refuse("The file holds no benchmark with measured iterations.",
                      "Import the benchmarkData.json of a run that finished, and was no dry run.");
    }
    return reading;
}

bool recognises(const Sample& sample) {
    const auto has = [&](std::string_view key) { return hasJsonKey(sample, key); };
    return has("benchmarks") && (has("className") || has("cpuCoreCount") || has("sampledMetrics"));
}

} // namespace

Importer macrobenchmarkImporter() {
    return {{"macrobenchmark", "Macrobenchmark"}, recognises, read};
}

} // namespace framelens::importers
