#include "framelens/metrics/level_envelope.h"
#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

#include <map>
#include <random>

using namespace framelens;
using namespace framelens::metrics;
using namespace std::chrono_literals;

namespace {

/// Readings as pairs of seconds and value.
Resource resourceOf(const std::string& name,
                    const std::vector<std::pair<double, double>>& readings) {
    Counter counter{.name = name};
    for (const auto& [seconds, value] : readings) {
        counter.readings.times.push_back(fromSeconds(seconds));
        counter.readings.values.push_back(value);
    }
    return Resource(std::make_shared<const Counter>(std::move(counter)));
}

using Values = std::map<std::string, double>;

Values figuresIn(const Resource& resource, const std::vector<TimeRange>& parts) {
    Values values;
    if (const auto summary = summarise(resource, parts)) {
        for (const auto& [quantity, value] : figuresOf(resource, *summary)) {
            CHECK(quantityNamed(quantity.key) == quantity); // The library keeps only the key.
            values[quantity.key] = value;
        }
    }
    return values;
}

} // namespace

TEST_CASE("A counter's name and unit tell its key and kind") {
    using enum CounterKind;
    struct Case {
        std::string name;
        std::string unit;
        std::string key;
        CounterKind kind;
        bool cumulative = false;
    };
    for (const Case& each :
         std::vector<Case>{{"cpu_pct", "%", "cpu_pct", Cpu},
                           {"GPU load (%)", "%", "gpu_load_pct", Gpu},
                           {"cpu_percent", "%", "cpu_pct", Cpu},
                           {"Memory (MB)", "MB", "memory_mb", Memory},
                           {"gpu_memory_gib", "GiB", "gpu_memory_gib", Memory},
                           {"gpu_memory_clock_mhz", "MHz", "gpu_memory_clock_mhz", Clock},
                           {"Battery (°C)", "°C", "battery_c", Temperature},
                           {"battery_drain_w", "W", "battery_drain_w", Power},
                           {"battery_pct", "%", "battery_pct", Battery},
                           {"net_rx_bytes", "B", "net_rx_bytes", Network, true},
                           {"received", "B", "received_bytes", Network, true},
                           {"Recv (KB/s)", "KB/s", "recv_kb_per_s", Network},
                           {"network_latency_ms", "ms", "network_latency_ms", Other},
                           {"free_memory_mb", "MB", "free_memory_mb", Other},
                           {"cpu_time_ms", "ms", "cpu_time_ms", Other},
                           {"Draw calls", "", "draw_calls", Other},
                           {"温度", "", "温度", Other},
                           {"?!", "", "counter", Other}}) {
        CAPTURE(each.name);
        const CounterTraits traits = traitsOf({each.name, each.unit});
        CHECK(traits.key == each.key);
        CHECK(traits.kind == each.kind);
        CHECK(traits.cumulative == each.cumulative);
    }
    CHECK(traitsOfKey("gpu_temp_c").label == "GPU temperature");
}

TEST_CASE("A counter's mean weights each reading by how long it held") {
    const Resource cpu = resourceOf("cpu_pct", {{0, 10}, {3, 90}, {4, 10}});
    CHECK(figuresIn(cpu, {{0s, 4s}}) == Values{{"cpu_pct_mean", 30}, {"cpu_pct_peak", 90}});
    CHECK(figuresIn(cpu, {{1s, 3s}}) == Values{{"cpu_pct_mean", 10}, {"cpu_pct_peak", 10}});
    CHECK(figuresIn(cpu, {{2500ms, 3500ms}}).at("cpu_pct_mean") == 50);
}

TEST_CASE("A counter has no value before its readings or in a hole or after them") {
    const Resource memory =
        resourceOf("memory_mb", {{2, 100}, {3, 100}, {4, 100}, {30, 200}, {31, 200}, {32, 200}});
    CHECK(memory.known() == std::vector<TimeRange>{{2s, 5s}, {30s, 33s}});
    for (const Nanos missing : {1s, 10s, 40s}) {
        CHECK_FALSE(memory.levelAt(missing));
        CHECK(figuresIn(memory, {{missing - 1s, missing}}).empty());
    }
    const std::vector<TimeRange> whole{{0s, 60s}};
    CHECK(summarise(memory, whole).value().coveredShare == 0.1);
    CHECK(figuresIn(memory, whole) ==
          Values{{"memory_mb_mean", 150}, {"memory_mb_peak", 200}, {"memory_mb_growth", 100}});
    // A logger that reads once a minute leaves no holes.
    CHECK(resourceOf("memory_mb", {{0, 1}, {60, 2}, {120, 3}}).levelAt(100s) == 2);
}

TEST_CASE("A counter's figures leave out lost and excluded time") {
    const Timeline timeline =
        test::StreamBuilder().steady(50, 100).lost(1s).steady(50, 150).timeline(
            {.excluded = {{4s, 5s}}});
    const Resource cpu = resourceOf("cpu_pct", {{0, 10}, {2, 99}, {3, 20}, {4, 80}, {5, 40}});
    CHECK(figuresIn(cpu, measuredParts(timeline, {0s, 100s})) ==
          Values{{"cpu_pct_mean", 20}, {"cpu_pct_peak", 40}});
    CHECK(figuresIn(cpu, measuredParts(timeline, {4s, 5s})).empty());
    CHECK(figuresIn(cpu, measuredParts(timeline, {4s, 5s}, true)).at("cpu_pct_mean") == 80);
}

TEST_CASE("A counter that is a running total survives a reset and a hole") {
    const Resource bytes =
        resourceOf("net_rx_bytes", {{0, 5000}, {1, 5100}, {2, 5400}, {3, 50}, {4, 400}});
    CHECK(bytes.levelAt(1500ms) == 300);
    CHECK(figuresIn(bytes, {{0s, 4s}}) == Values{{"net_rx_bytes_total", 800},
                                                 {"net_rx_bytes_per_s_mean", 200},
                                                 {"net_rx_bytes_per_s_peak", 350}});
    const auto total = [](const Resource& resource, TimeRange range) {
        return figuresIn(resource, {range}).at("net_rx_bytes_total");
    };
    CHECK(total(bytes, {500ms, 1500ms}) == 200);
    CHECK(total(resourceOf("net_rx_bytes", {{0, 1000}, {1, 990}, {2, 1010}}), {0s, 2s}) == 10);

    const Resource holed =
        resourceOf("net_rx_bytes", {{0, 0}, {1, 10}, {2, 20}, {30, 1020}, {31, 1030}});
    CHECK_FALSE(holed.levelAt(10s));
    CHECK(total(holed, {0s, 31s}) == 1030);
    CHECK(total(holed, {0s, 20s}) == 20);

    CHECK_FALSE(
        resourceOf("net_rx_bytes", {{0, 9}, {1, 2}, {2, 8}, {3, 0}, {4, 7}}).traits().cumulative);
}

TEST_CASE("A counter of the whole device's traffic is not taken for the app's") {
    const Resource device = resourceOf("device_net_rx_bytes", {{0, 0}, {1, 50e6}});
    const Resource own = resourceOf("app_net_rx_bytes", {{0, 700}, {1, 700}});
    CHECK(figuresIn(own, {{0s, 1s}}).at("app_net_rx_bytes_total") == 0);
    CHECK(trafficCaveat(own.traits()).empty());
    CHECK(device.traits().label == "Data received (whole device)");
    CHECK(quantityNamed("device_net_rx_bytes_total").value().better == Better::Neither);
    CHECK_THAT(trafficCaveat(traitsOfKey("net_rx_bytes")), containsText("does not say"));
}

TEST_CASE("A counter's envelope equals a look at every moment") {
    std::mt19937 random(5);
    std::vector<std::pair<double, double>> readings;
    for (int tick = 0; readings.size() < 5000; tick += random() % 900 == 0 ? 700 : 1) {
        readings.emplace_back(tick / 100.0, static_cast<double>(random() % 100'000));
    }
    const Resource resource = resourceOf("things", readings);
    const LevelEnvelope envelope(resource);
    for (int round = 0; round < 200; ++round) {
        const Nanos start = 10ms * static_cast<int>(random() % 9000);
        const TimeRange range{start, start + 10ms * static_cast<int>(1 + random() % 3000)};
        std::optional<Extremes> expected;
        for (Nanos time = range.start; time < range.end; time += 10ms) {
            if (const auto level = resource.levelAt(time)) {
                const Extremes before = expected.value_or(Extremes{*level, *level});
                expected = {std::min(before.low, *level), std::max(before.high, *level)};
            }
        }
        REQUIRE(envelope.extremesIn(range) == expected);
    }
}
