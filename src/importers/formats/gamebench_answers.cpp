#include "src/importers/formats/gamebench_answers.h"

#include "framelens/core/text.h"
#include "src/importers/table/counter_log.h"

#include <algorithm>

namespace framelens::importers::gamebench {

using namespace std::chrono_literals;

namespace {

constexpr LineFault strayMarker{"Left out", "marker", "with no length inside the session"};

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

} // namespace

SecondGrid::SecondGrid(std::span<const RateSample> samples) {
    if (!samples.empty() && std::chrono::abs(samples.front().interval.length() - 1s) < 50ms) {
        m_first = samples.front().interval.end;
    }
}

Nanos SecondGrid::snapped(Nanos time) const {
    const bool isNear = m_first && std::chrono::abs(time - *m_first) < longestCapture;
    return isNear ? *m_first + std::chrono::round<std::chrono::seconds>(time - *m_first) : time;
}

std::vector<JsonValue> itemsOf(JsonValue answer) {
    for (const JsonValue list : {answer, answer["samples"], answer["markers"]}) {
        if (list.isArray()) {
            return list.elements();
        }
    }
    return {answer};
}

bool isUsed(JsonValue answer) {
    return kindOf(answer) != PartKind::Unused;
}

void addAnswer(JsonValue answer, Reading& reading, std::span<const RateSample> rates,
               SecondGrid grid, Faults& faults) {
    Parts(reading, rates, grid, faults).add(answer);
}

} // namespace framelens::importers::gamebench
