#include "src/importers/formats/gamebench.h"

#include "framelens/core/error.h"
#include "framelens/core/text.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/formats/gamebench_answers.h"
#include "src/importers/importer.h"
#include "src/importers/json/json_document.h"
#include "src/importers/json/json_text.h"
#include "src/importers/text/encoding.h"

#include <fmt/core.h>

#include <map>
#include <utility>

// The answers of GameBench's web API, a file each. The frame rates make the session, and the
// other answers about it are taken from the same folder. Only the fields named here are kept, so
// a device's serial number and position never are.
namespace framelens::importers {

using namespace std::chrono_literals;
using namespace gamebench;

namespace {

constexpr LineFault untimedSample{"Left out", "sample", "with no timestamp, or that of another"};

bool isRates(const Sample& sample) {
    return hasJsonKey(sample, "fpsValue") && hasJsonKey(sample, "timestamp");
}

bool isStabilityChart(const Sample& sample) {
    return hasJsonKey(sample, "response") && sample.contains("/fpsStability\"");
}

/// An answer is saved by itself, or together with its request.
JsonValue answerIn(const JsonDocument& document) {
    const JsonValue response = document.root()["response"];
    return response.exists() ? response : document.root();
}

/// Empty if the answer does not say.
std::string_view sessionOf(JsonValue answer) {
    const std::vector<JsonValue> items = answer.elements();
    const JsonValue holder = items.empty() ? answer : items.front();
    return holder[holder["app"].exists() ? "id" : "sessionId"].text();
}

std::vector<RateSample> ratesOf(JsonValue answer, Faults& faults) {
    std::map<Nanos, std::optional<double>> rates;
    for (const JsonValue item : itemsOf(answer)) {
        const auto time = item["timestamp"].time(1ms);
        if (!time || !rates.emplace(*time, plausibleRate(item["fpsValue"].number())).second) {
            faults.count(untimedSample, 0);
        }
    }
    std::vector<RateSample> samples;
    samples.reserve(rates.size());
    for (const auto& [time, fps] : rates) {
        samples.push_back({{.end = time}, fps});
    }
    setIntervalStarts(samples);
    return samples;
}

/// GameBench takes a sample about every second.
void warnOfUnlikelyUnit(std::span<const RateSample> samples, Faults& faults) {
    // The first sample is given the usual interval.
    const Nanos usual = samples.empty() ? 1s : samples.front().interval.length();
    if (usual < 20ms || usual > 100s) {
        faults.warn(fmt::format(
            "The timestamps put the samples {} ms apart, where GameBench takes one a second, so "
            "their unit looks wrong. They were read as milliseconds; convert them if they are not.",
            numberText(toMillis(usual))));
    }
}

using PartVisitor = std::function<void(const std::filesystem::path& file, JsonValue answer)>;

/// An answer that names no session is taken only where there is no other to confuse it with.
void forEachPartBeside(std::string_view session, Faults& faults, const Task& task,
                       const PartVisitor& visit) {
    std::vector<std::filesystem::path> candidates;
    std::size_t sessions = 0;
    const auto tryOn = [&](const std::filesystem::path& file, const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            faults.warn(fmt::format("Left out {}. {}", toUtf8(file.filename().string()),
                                    error.problem().cause));
        }
    };
    const std::filesystem::path folder = std::filesystem::absolute(faults.file()).parent_path();
    tryOn(folder, [&] {
        for (const auto& file : FolderListing::of(folder).otherFiles) {
            task.checkpoint();
            if (asciiLower(file.filename().string()).find(".json") == std::string::npos) {
                continue;
            }
            tryOn(file, [&] {
                const Sample sample = Sample::of(file);
                sessions += isRates(sample) ? 1 : 0;
                if (isGameBenchPart(sample)) {
                    candidates.push_back(file);
                }
            });
        }
    });
    for (const auto& file : candidates) {
        tryOn(file, [&] {
            Faults partFaults(file);
            const JsonDocument document(partFaults, task.part(1, 1));
            const std::string_view named = sessionOf(answerIn(document));
            if (named.empty() || session.empty() ? sessions <= 1 : named == session) {
                visit(file, answerIn(document));
            }
        });
    }
}

Reading read(Faults& faults, const Task& task) {
    const JsonDocument document(faults, task);
    const JsonValue answer = answerIn(document);
    std::vector<RateSample> rates = ratesOf(answer, faults);
    warnOfUnlikelyUnit(rates, faults);
    const SecondGrid grid(rates);
    for (RateSample& rate : rates) {
        rate.interval.end = grid.snapped(rate.interval.end);
    }
    setIntervalStarts(rates);
    std::optional<Stream> stream = sampledStream(rates, faults);
    if (!stream) {
        faults.refuse("The file has no GameBench samples with an fpsValue and a timestamp.",
                      "Save the answer of /v1/sessions/ID/fps.");
    }
    Reading reading;
    reading.capture.streams.push_back(std::move(*stream));
    reading.addFact("Written by", "GameBench");
    forEachPartBeside(sessionOf(answer), faults, task,
                      [&](const std::filesystem::path&, JsonValue part) {
                          addAnswer(part, reading, rates, grid, faults);
                      });
    moveToSessionTime(reading.capture, faults);
    return reading;
}

} // namespace

bool isGameBenchPart(const Sample& sample) {
    const auto has = [&](std::string_view key) { return hasJsonKey(sample, key); };
    return !isRates(sample) &&
           (has("numJanks") || (has("tsStart") && has("tsEnd")) || isStabilityChart(sample) ||
            (has("sessionId") && has("samples")) || (has("fpsMedian") && has("packageName")));
}

std::vector<std::filesystem::path> gameBenchPartsOf(const std::filesystem::path& capture,
                                                    const Task& task) {
    std::vector<std::filesystem::path> files;
    const auto keep = [&](const std::filesystem::path& file, JsonValue answer) {
        if (isUsed(answer)) {
            files.push_back(file);
        }
    };
    try {
        if (isRates(Sample::of(capture))) {
            Faults faults(capture);
            const JsonDocument document(faults, task);
            forEachPartBeside(sessionOf(answerIn(document)), faults, task, keep);
        }
    } catch (const Error&) {
        return {}; // Reading the capture says why.
    }
    return files;
}

Importer gameBenchImporter() {
    return {{"gamebench", "GameBench"}, isRates, read};
}

} // namespace framelens::importers
