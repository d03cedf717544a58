#include "framelens/metrics/findings.h"
#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <random>

using namespace framelens;
using namespace framelens::metrics;
using namespace std::chrono_literals;
using test::StreamBuilder;

namespace {

using Findings = std::vector<Finding>;

Findings findingsOf(Stream stream, std::vector<Counter> counters = {},
                    const TimelineSettings& settings = {}) {
    const auto capture = std::make_shared<const Capture>(
        Capture{.streams = {std::move(stream)}, .counters = std::move(counters)});
    const Timeline timeline = buildTimeline({capture, &capture->streams.front()}, settings);
    return findingsIn(timeline, measure(timeline, timeline.stream->span()), capture);
}

std::string kindsOf(const Findings& findings) {
    std::string kinds;
    for (const Finding& finding : findings) {
        kinds.append(kinds.empty() ? "" : " ").append(finding.kind);
    }
    return kinds;
}

/// A reading in the middle of each second.
Counter counterOf(const std::string& name, int seconds, auto valueAt) {
    Counter counter{.name = name};
    for (int second = 0; second < seconds; ++second) {
        counter.readings.times.push_back(second * 1s + 500ms);
        counter.readings.values.push_back(valueAt(second));
    }
    return counter;
}

class Noise {
public:
    explicit Noise(int seed) : m_random(static_cast<unsigned>(seed)) {}

    /// From -1 to 1.
    double operator()() { return static_cast<double>(m_random() % 2001) / 1000 - 1; }

private:
    std::mt19937 m_random;
};

/// Frames that each come up to a millisecond off an exact rate.
StreamBuilder& addPaced(StreamBuilder& builder, double fps, int seconds, Noise& noise) {
    double before = 0;
    for (int i = 0; i < fps * seconds; ++i) {
        const double offset = noise();
        builder.frames({1000 / fps + offset - before});
        before = offset;
    }
    return builder;
}

} // namespace

TEST_CASE("Findings: a cap is found, and vsync is none") {
    Noise noise(GENERATE(range(0, 4)));
    const auto [fps, hz, title] = GENERATE(table<double, double, std::string>({{30, 60, "30"},
                                                                               {60, 120, "60"},
                                                                               {45, 0, "45"},
                                                                               {62.5, 144, "62.5"},
                                                                               {200, 60, "200"},
                                                                               {60, 60, ""},
                                                                               {59.94, 60, ""},
                                                                               {120, 120, ""},
                                                                               {60, 0, ""},
                                                                               {72, 0, ""}}));
    CAPTURE(fps, hz);
    StreamBuilder builder;
    addPaced(builder, fps, 20, noise).frames({70}, 30);
    const Findings found = findingsOf(*addPaced(builder, fps, 10, noise).stream(), {},
                                      {.refreshHz = hz > 0 ? std::optional(hz) : std::nullopt});
    REQUIRE(kindsOf(found) == (title.empty() ? "" : "frame_rate_cap"));
    if (!found.empty()) {
        CHECK_THAT(found[0].title, containsText("capped at " + title + " FPS"));
        CHECK(found[0].place.end <= 21s);
    }
}

TEST_CASE("Findings: a rate that wanders, or follows a slowing panel, is no cap") {
    Noise noise(GENERATE(range(0, 20)));
    StreamBuilder bound;
    bound.refresh(60);
    for (int second = 0; second < 60; ++second) {
        bound.frames({25 + 0.6 * noise()}, 40);
    }
    CHECK(kindsOf(findingsOf(*bound.stream())).empty());
    StreamBuilder panel;
    panel.refresh(120).steady(120, 120).refresh(24).steady(24, 24 * 40);
    CHECK(kindsOf(findingsOf(*panel.stream())).empty());
}

TEST_CASE("Findings: an app that is late while it moves, and not one that rests or ticks") {
    const auto scrolls = [](Nanos thirdFrame, Nanos thirdDraw) {
        StreamBuilder builder;
        builder.refresh(100);
        for (int burst = 0; burst < 5; ++burst) {
            for (int i = 0; i < (burst == 3 ? 20 : 10); ++i) {
                builder.frame(10ms, 4ms).frame(10ms, 4ms).frame(thirdFrame, thirdDraw);
            }
            builder.frame(2s, 4ms);
        }
        return *builder.stream();
    };
    const TimelineSettings app{.profile = Profile::App};
    const Findings found = findingsOf(scrolls(20ms, 15ms), {}, app);
    REQUIRE(kindsOf(found) == "misses_refresh_rate");
    CHECK_THAT(found[0].detail, containsText("75.0 FPS at 100 Hz: 60 of 180 frames (33%)"));
    CHECK(found[0].place == TimeRange{7200ms, 8000ms});

    CHECK(kindsOf(findingsOf(scrolls(10ms, 4ms), {}, app)).empty());
    CHECK(kindsOf(findingsOf(scrolls(20ms, 4ms), {}, app)).empty());
    CHECK(kindsOf(findingsOf(*StreamBuilder().frames({200}, 200).stream(), {}, app)).empty());
}

TEST_CASE("Findings: FPS that sinks with heat, and neither alone") {
    Noise noise(GENERATE(range(0, 5)));
    const auto session = [&](bool sinks) {
        std::vector<double> readings(900);
        for (std::size_t i = 0; i < readings.size(); ++i) {
            readings[i] = (sinks && i >= 450 ? 45 : 60) + 3 * noise();
        }
        return *StreamBuilder().readings(1s, readings).stream();
    };
    const Counter warming =
        counterOf("battery_temp_c", 900, [&](int s) { return 30 + s / 60.0 + noise() / 2; });
    const Counter level = counterOf("cpu_temp_c", 900, [&](int) { return 50 + 5 * noise(); });
    const Counter memory = counterOf("memory_mb", 900, [](int s) { return 500.0 + s; });

    const Findings found = findingsOf(session(true), {level, warming});
    REQUIRE(kindsOf(found) == "fps_sinks_with_heat");
    CHECK(found[0].counter == "battery_temp_c");
    CHECK(found[0].evidence[0].value == Approx(60).margin(0.5));
    CHECK(found[0].evidence[1].value == Approx(45).margin(0.5));
    CHECK_THAT(found[0].detail, containsText("first 5 minutes"));

    CHECK(kindsOf(findingsOf(session(false), {warming})).empty());
    CHECK(kindsOf(findingsOf(session(true), {level, memory})).empty());
    CHECK(kindsOf(findingsOf(session(true), {warming}, {.excluded = {{450s, 900s}}})).empty());
}

TEST_CASE("Findings: drops coincide with the load that rises at them, and with no other") {
    Noise noise(GENERATE(range(0, 30)));
    const auto hasDrop = [](int second) { return second % 20 == 7; };
    StreamBuilder builder;
    builder.refresh(50);
    for (int second = 0; second < 200; ++second) {
        const int slow = !hasDrop(second) ? 1 : second == 67 ? 15 : 5;
        builder.frames({20}, 20).frames({20.0 * slow}).frames({20}, 30 - slow);
    }
    const Counter spiking =
        counterOf("gpu_pct", 200, [&](int s) { return (hasDrop(s) ? 92 : 50) + 6 * noise(); });
    const Counter noisy = counterOf("cpu_pct", 200, [&](int) { return 50 + 45 * noise(); });
    const Counter saturated = counterOf("gpu_pct", 200, [&](int) { return 99 + noise(); });

    const Findings found = findingsOf(*builder.stream(), {noisy, spiking});
    REQUIRE(kindsOf(found) == "drops_with_gpu_load");
    CHECK_THAT(found[0].detail, containsText("10 of the 10 worst drops (see 1:07.700)"));
    CHECK(found[0].place == TimeRange{67400ms, 67700ms});

    CHECK(kindsOf(findingsOf(*builder.stream(), {noisy, saturated})).empty());
    CHECK(kindsOf(findingsOf(*StreamBuilder().steady(60, 12'000).stream(), {spiking})).empty());
}

TEST_CASE("Findings: one sag is enough at a load that is otherwise unknown") {
    StreamBuilder builder;
    builder.refresh(50).steady(50, 15'000).steady(25, 500).steady(50, 15'000);
    const auto busyFrom = [](int from) {
        return counterOf("gpu_pct", 620,
                         [=](int s) { return s >= from && s < from + 20 ? 97.0 : 55.0; });
    };
    const Findings found = findingsOf(*builder.stream(), {busyFrom(300)});
    REQUIRE(kindsOf(found) == "drops_with_gpu_load");
    CHECK(found[0].title == "A drop coincides with high GPU load");
    CHECK(found[0].detail == "GPU load peaks at 97% in the only drop (see 5:00 to 5:20). In calm "
                             "seconds it usually peaks at 55%, and none of them reach 70%.");
    CHECK(found[0].place == TimeRange{300s, 320s});
    CHECK(kindsOf(findingsOf(*builder.stream(), {busyFrom(100)})).empty());
}

TEST_CASE("Findings: poor coverage points at the longest hole") {
    const auto withHole = [](Nanos hole) {
        return *StreamBuilder()
                    .steady(60, 1200)
                    .lost(1s)
                    .steady(60, 1200)
                    .lost(hole)
                    .steady(60, 2400)
                    .stream();
    };
    const Findings found = findingsOf(withHole(19s));
    REQUIRE(kindsOf(found) == "poor_coverage");
    CHECK(found[0].title == "Only 80% of the time was captured");
    CHECK(found[0].place == TimeRange{41s, 60s});
    CHECK(kindsOf(findingsOf(withHole(2s))).empty());
}

TEST_CASE("Findings: dropped frames part presented from displayed FPS") {
    Stream stream = *StreamBuilder().refresh(100).steady(100, 400).stream();
    const auto measured = [&](const TimelineSettings& settings = {}) {
        return measure(buildTimeline(std::make_shared<Stream>(stream), settings), {0s, 4s}).values;
    };
    for (const Metric metric :
         {Metric::DisplayedFps, Metric::DroppedFrames, Metric::DroppedShare}) {
        CHECK_FALSE(measured()[metric]);
    }
    stream.dropped.resize(400);
    stream.dropped[5] = 1;
    CHECK(kindsOf(findingsOf(stream)).empty());

    std::fill_n(stream.dropped.begin() + 200, 79, 1);
    CHECK(measured()[Metric::AverageFps] == 100.0);
    CHECK(measured()[Metric::DisplayedFps] == 80.0);
    CHECK(measured()[Metric::DroppedShare] == 20.0);
    CHECK(measured({.excluded = {{2s, 4s}}})[Metric::DisplayedFps] == 99.5);
    const Findings found = findingsOf(stream);
    REQUIRE(kindsOf(found) == "dropped_frames");
    CHECK(found[0].isProblem);
    CHECK_FALSE(findingsOf(stream, {}, {.refreshHz = 80}).at(0).isProblem);
    CHECK(found[0].place == TimeRange{2s, 3s});
}

TEST_CASE("Findings: Android's commonest jank cause is of the frames that count") {
    Stream stream = *StreamBuilder().steady(60, 300).stream();
    stream.jankCauses.assign(300, 1);
    std::fill_n(stream.jankCauses.begin(), 100, 128);
    CHECK(kindsOf(findingsOf(stream)).empty());

    std::fill_n(stream.jankCauses.begin() + 130, 9, 64 | 128);
    std::fill_n(stream.jankCauses.begin() + 250, 6, 16);
    const Findings found = findingsOf(stream);
    REQUIRE(kindsOf(found) == "jank_cause");
    CHECK_THAT(found[0].title, containsText("app missed its deadline"));
    CHECK_THAT(found[0].detail, containsText("15 of 300 frames (5%)"));
    CHECK(found[0].place == TimeRange{2s, 3s});
    CHECK_THAT(findingsOf(stream, {}, {.excluded = {{2s, 3s}}}).at(0).title,
               containsText("compositor late on the CPU"));
}
