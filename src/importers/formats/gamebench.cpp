#include "src/importers/formats/gamebench.h"

#include "framelens/core/error.h"
#include "framelens/core/text.h"
#include "src/importers/folder/folder_listing.h"
#include "src/importers/frames/sample_log.h"
#include "src/importers/importer.h"
#include "src/importers/json/json_document.h"
#include "src/importers/json/json_text.h"
#include "src/importers/table/counter_log.h"
#include "src/importers/text/encoding.h"

#include <fmt/core.h>

#include <map>
#include <utility>

// The answers of GameBench's web API, a file each. The frame rates make the session, and the
// other answers about it are taken from the same folder. Only the fields named here are kept, so
// a device's serial number and position never are.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault untimedSample{"Left out", "sample", "with no timestamp, or that of another"};
constexpr LineFault strayMarker{"Left out", "marker", "with no length inside the session"};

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

std::vector<JsonValue> itemsOf(JsonValue answer) {
    for (const JsonValue list : {answer, answer["samples"], answer["markers"]}) {
        if (list.isArray()) {
            return list.elements();
        }
    }
    return {answer};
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

/// Samples a second apart are stamped a little early or late, which would leave some seconds
/// with two of them and others with none.
class SecondGrid {
public:
    explicit SecondGrid(std::span<const RateSample> samples) {
        if (!samples.empty() && std::chrono::abs(samples.front().interval.length() - 1s) < 50ms) {
            m_first = samples.front().interval.end;
        }
    }

    Nanos snapped(Nanos time) const {
        const bool isNear = m_first && std::chrono::abs(time - *m_first) < longestCapture;
        return isNear ? *m_first + std::chrono::round<std::chrono::seconds>(time - *m_first) : time;
    }

private:
    std::optional<Nanos> m_first;
};

enum class PartKind { Unused, Details, Janks, Markers, StabilityChart, CpuUse };

PartKind kindOf(JsonValue answer) {
    const std::vector<JsonValue> items = itemsOf(answer);
    const auto has = [&](std::string_view key) {
        return std::ranges::any_of(items, [&](JsonValue item) { return item[key].exists(); });
    };
    if (items.empty()) {
        return PartKind::Unused;
    }
    if (answer["app"].exists()) {
        return PartKind::Details;
    }
    if (has("numJanks")) {
        return PartKind::Janks;
    }
    if (has("tsStart")) {
        return PartKind::Markers;
    }
    if (items.front().isArray()) {
        return PartKind::StabilityChart;
    }
    return has("appUsage") || has("totalCpuUsage") ? PartKind::CpuUse : PartKind::Unused;
}

/// Adds what the other answers say to a session that is still on GameBench's clock.
class Parts {
public:
    Parts(Reading& reading, std::span<const RateSample> rates, SecondGrid grid, Faults& faults)
        : m_reading(reading),
          m_rates(rates),
          m_grid(grid),
          m_faults(faults),
          m_span(reading.capture.streams.front().span()) {}

    void add(JsonValue answer) {
        const std::vector<JsonValue> items = itemsOf(answer);
        switch (kindOf(answer)) {
        case PartKind::Details:
            addDetails(answer);
            break;
        case PartKind::Janks:
            addJanks(items);
            break;
        case PartKind::Markers:
            addMarkers(items);
            break;
        case PartKind::StabilityChart:
            addStabilityChart(items.front());
            break;
        case PartKind::CpuUse:
            addShare(items, "appUsage", "cpu_pct");
            addShare(items, "totalCpuUsage", "system_cpu_pct");
            break;
        case PartKind::Unused:
            break;
        }
    }

private:
    void addDetails(JsonValue session) {
        const JsonValue app = session["app"];
        const JsonValue device = session["device"];
        m_reading.addFact("Package", app["packageName"].text());
        m_reading.addFact("Manufacturer", device["manufacturer"].text());
        m_reading.addFact("GPU", device["gpu"].text());
        m_reading.addFact("CPU", device["cpu"].text());
        m_reading.addFact("Android", device["androidVersionRelease"].text());
        addFigure("GameBench's median FPS", session["fpsMedian"], "");
        addFigure("GameBench's FPS stability", session["fpsStability"], "%");
        m_reading.app = app["name"].text();
        m_reading.version = app["version"].text();
        m_reading.device = device["model"].text();
        if (const double hz = device["refreshRate"].number().value_or(0); hz >= 1 && hz <= 1000) {
            m_reading.capture.streams.front().refresh = {{m_span.start, fromSeconds(1 / hz)}};
        }
    }

    void addFigure(std::string_view name, JsonValue figure, std::string_view unit) {
        if (const auto value = figure.number()) {
            m_reading.addFact(name, numberText(*value).append(unit));
        }
    }

    /// Counted by frame-rate sample, so that a second with no entry has none.
    void addJanks(std::span<const JsonValue> items) {
        Series janks{.values = std::vector<double>(m_rates.size())};
        for (const RateSample& rate : m_rates) {
            janks.times.push_back(rate.interval.start);
        }
        double total = 0;
        for (const JsonValue item : items) {
            const double count = item["numJanks"].number().value_or(0);
            const Nanos time = m_grid.snapped(item["timestamp"].time(1ms).value_or(m_span.start));
            total += count;
            if (m_span.contains(time)) {
                janks.values[std::ranges::lower_bound(janks.times, time) - janks.times.begin() -
                             1] += count;
            }
        }
        m_reading.addFact("GameBench's janks", numberText(total));
        addCounter(m_reading.capture.counters, "gamebench_janks", "", janks, m_span);
    }

    void addMarkers(std::span<const JsonValue> items) {
        for (const JsonValue item : items) {
            const Nanos start =
                std::max(item["tsStart"].time(1ms).value_or(m_span.end), m_span.start);
            const Nanos end = std::min(item["tsEnd"].time(1ms).value_or(m_span.start), m_span.end);
            if (start < end) {
                const std::string_view label = item["label"].text();
                m_reading.markers.push_back({{start - m_span.start, end - m_span.start},
                                             std::string(label.empty() ? "Marker" : label)});
            } else {
                m_faults.count(strayMarker, 0);
            }
        }
    }

    /// Pairs of a frame rate and its share. The chart itself is drawn from the samples.
    void addStabilityChart(JsonValue chart) {
        double most = 0;
        JsonValue peak;
        for (const JsonValue point : chart.elements()) {
            const std::vector<JsonValue> pair = point.elements();
            if (const double share = pair.size() == 2 ? pair[1].number().value_or(0) : 0;
                share > most) {
                most = share;
                peak = pair[0];
            }
        }
        addFigure("Peak of GameBench's stability chart", peak, " FPS");
    }

    void addShare(std::span<const JsonValue> items, std::string_view key, std::string name) {
        Series shares;
        for (const JsonValue item : items) {
            const auto time = item["timestamp"].time(1ms);
            if (const double share = item[key].number().value_or(-1);
                time && share >= 0 && share <= 100) {
                shares.times.push_back(*time);
                shares.values.push_back(share);
            }
        }
        addCounter(m_reading.capture.counters, std::move(name), "%", shares, m_span);
    }

    Reading& m_reading;
    std::span<const RateSample> m_rates;
    SecondGrid m_grid;
    Faults& m_faults;
    TimeRange m_span;
};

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
    Parts parts(reading, rates, grid, faults);
    forEachPartBeside(sessionOf(answer), faults, task,
                      [&](const std::filesystem::path&, JsonValue part) { parts.add(part); });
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
        if (kindOf(answer) != PartKind::Unused) {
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
