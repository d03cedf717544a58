#include "framelens/core/error.h"
#include "src/metrics/refresh_estimate.h"
#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens;
using namespace framelens::metrics;
using namespace framelens::test;
using namespace std::chrono_literals;
using enum Metric;

namespace {

MetricValues valuesAt(double hz, const StreamBuilder& builder) {
    return builder.measured({.refreshHz = hz}).values;
}

StreamBuilder withDraws(const std::vector<Nanos>& drawTimes) {
    StreamBuilder builder;
    for (const Nanos drawTime : drawTimes) {
        builder.frame(50ms, drawTime);
    }
    return builder;
}

/// 2,000 frames whose times are spread evenly between two lengths in milliseconds.
StreamBuilder scattered(double shortest, double longest) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> frameTime(shortest, longest);
    StreamBuilder builder;
    for (int i = 0; i < 2000; ++i) {
        builder.frames({frameTime(random)});
    }
    return builder;
}

double estimateFor(const StreamBuilder& builder) {
    return builder.timeline().refresh.hz;
}

} // namespace

TEST_CASE("every change in the periods that drawing takes is a jank") {
    CHECK(valuesAt(50, withDraws({21ms, 40ms, 41ms, 30ms, 20ms, 1ms}))[Janks] == 3.0);
    CHECK(valuesAt(50, withDraws({20ms, 20ms + 1ns}))[Janks] == 1.0);
}

TEST_CASE("rounding the period to nanoseconds moves no boundary") {
    CHECK(valuesAt(120, withDraws({20ms, 25ms}))[Janks] == 0.0);
    CHECK(valuesAt(60, StreamBuilder().frames({16, 16, 25}))[MissedRefreshes] == 1.0);
    CHECK(valuesAt(60, StreamBuilder().frames({50, 37.5, 62.5}))[Janks] == 0.0);
    CHECK(valuesAt(60, StreamBuilder().frames({50, 37.499}))[Janks] == 1.0);
}

TEST_CASE("jitter and a steady rate between two ratios are not janks") {
    CHECK(valuesAt(60, scattered(15, 18))[Janks] == 0.0);
    CHECK(valuesAt(60, scattered(24, 26))[Janks] == 0.0);
    CHECK(valuesAt(60, scattered(32, 35))[MissedRefreshes] == 0.0);
}

TEST_CASE("hitches of three sizes are told apart") {
    StreamBuilder builder;
    for (const Nanos hitch : {60ms, 90ms, 150ms}) {
        builder.frames({10}, 90).frame(hitch);
    }
    const Measurement result = builder.frames({10}, 100).measured({.refreshHz = 100});
    CHECK(result.values[Janks] == 6.0);
    CHECK(result.values[PerfDogJanks] == 2.0);
    CHECK(result.values[BigJanks] == 1.0);
    CHECK(result.values[MissedRefreshes] == 5.0 + 8 + 14);
    CHECK(result.values[Stutter] == Approx(6));
    CHECK(result.janksPerMinute == Approx(90));
    CHECK(result.seconds.at(2).janks == 1);
}

TEST_CASE("PerfDog's limits are exclusive and need three frames before") {
    const auto after = [](double usual, int count, Nanos frameTime) {
        return StreamBuilder().frames({usual}, count).frame(frameTime).timeline().verdicts.back();
    };
    CHECK_FALSE(after(10, 3, 83'333'333ns).perfDogJank);
    CHECK(after(10, 3, 83'333'334ns).perfDogJank);
    CHECK_FALSE(after(10, 3, 125ms).bigJank);
    CHECK(after(10, 3, 125ms + 1ns).bigJank);
    CHECK_FALSE(after(70, 3, 140ms).bigJank);
    CHECK(after(70, 3, 140ms + 1ns).perfDogJank);
    CHECK_FALSE(after(10, 2, 200ms).perfDogJank);
}

TEST_CASE("nothing is compared across idle, lost or excluded time") {
    auto builder = StreamBuilder().steady(60, 60);
    TimelineSettings settings{.refreshHz = 60};
    SECTION("idle") {
        builder.frame(1s);
        settings.profile = Profile::App;
    }
    SECTION("lost") {
        builder.lost(1s);
    }
    SECTION("excluded") {
        builder.steady(60, 60);
        settings.excluded = {{1s, 2s}};
    }
    const MetricValues values = builder.frames({100}, 5).measured(settings).values;
    CHECK(values[Janks] == 0.0);
    CHECK(values[PerfDogJanks] == 0.0);
    CHECK(values[FrameMax] == 100.0);
}

TEST_CASE("an exclusion takes the whole of each frame that it cuts") {
    const auto builder = StreamBuilder().frames({20}, 50).frame(2s).frames({20}, 50);
    const TimelineSettings settings{.excluded = {{1500ms, 2900ms}, {990ms, 1600ms}}};
    CHECK(builder.timeline(settings).excluded == std::vector<TimeRange>{{980ms, 3s}});
    const MetricValues values = builder.measured(settings).values;
    CHECK(values[Frames] == 99.0);
    CHECK(values[AverageFps] == Approx(50));
    CHECK(values[FrameMax] == 20.0);
}

TEST_CASE("time that is both lost and excluded is lost") {
    const auto builder = StreamBuilder().frames({500}, 4).lost(1s).frames({500}, 4);
    const TimelineSettings settings{.excluded = {{1s, 4s}, {9s, 10s}}};
    CHECK(builder.timeline(settings).excluded == std::vector<TimeRange>{{1s, 2s}, {3s, 4s}});
    CHECK(builder.measured(settings).values[Duration] == 2.0);
}

TEST_CASE("a long frame is idle only if it waited for over 250 ms") {
    const auto builder =
        StreamBuilder().refresh(60).frame(400ms, 150ms).frame(400ms, 149ms).frame(300ms, 1ms);
    const Timeline timeline = builder.timeline({.profile = Profile::App});
    CHECK(timeline.idle == std::vector<TimeRange>{{400ms, 1100ms}});
    CHECK(timeline.warnings.size() == 1); // Of the slow draw; no pause had to be guessed.
}

TEST_CASE("gaps taken as idle without draw times are counted in a warning") {
    const auto builder = StreamBuilder().refresh(60).frames({16, 251, 250, 900});
    CHECK_THAT(builder.timeline({.profile = Profile::App}).warnings.at(0), containsText("2 gaps"));
    CHECK(builder.timeline().warnings.empty());
}

TEST_CASE("a frame without a draw time is judged by its frame time") {
    const auto builder = withDraws({4ms, unknownDrawTime, 6ms}).refresh(60);
    const MetricValues values = builder.measured().values;
    CHECK(values[Janks] == 2.0);
    CHECK(values[DrawP50] == 4.0);
    CHECK_THAT(builder.timeline().warnings.at(0), containsText("1 frame is missing"));
}

TEST_CASE("a few draw times do not stand for all frames") {
    std::vector<Nanos> draws{40ms, unknownDrawTime, unknownDrawTime, unknownDrawTime};
    CHECK(withDraws(draws).measured().values[DrawP50] == 40.0);
    draws.push_back(unknownDrawTime);
    CHECK_FALSE(withDraws(draws).measured().values[DrawP50].has_value());
}

TEST_CASE("a reported period that wanders is still one refresh rate") {
    auto builder = StreamBuilder().refresh(60).steady(60, 60).refresh(60.01).steady(20, 1);
    CHECK(builder.measured().values[MissedRefreshes] == 2.0);
}

TEST_CASE("the refresh rate is the user's, else the capture's, else an estimate") {
    const auto stated = StreamBuilder().refresh(60).steady(120, 120);
    const Refresh user = stated.timeline({.refreshHz = 59.94}).refresh;
    CHECK(refreshSourceName(user.source) == "user");
    CHECK(user.hz == 59.94);
    const Refresh capture = stated.timeline({.refreshHz = 0}).refresh;
    CHECK(refreshSourceName(capture.source) == "capture");
    CHECK(capture.hz == 60);
    const Timeline estimated = StreamBuilder().refresh(1e9).steady(120, 120).timeline();
    CHECK(refreshSourceName(estimated.refresh.source) == "estimate");
    CHECK_THAT(estimated.warnings.at(0), containsText("estimated refresh rate of 120 Hz"));
}

TEST_CASE("common refresh rates are found through jitter") {
    const double hz = GENERATE(60, 75, 90, 100, 120, 144, 165, 240, 360);
    CHECK(estimateFor(scattered(850 / hz, 1150 / hz)) == hz);
    CHECK(estimateFor(StreamBuilder().readings(1s, {hz / 2, hz - 1, hz + 1})) == hz);
}

TEST_CASE("the estimate is the slowest display that explains the frames") {
    for (const int fps : {1, 24, 30, 45, 62}) {
        CHECK(estimateFor(StreamBuilder().steady(fps, 300)) == 60);
    }
    CHECK(estimateFor(StreamBuilder().frames({8.333, 16.667}, 200)) == 120);
    CHECK(estimateFor(scattered(6, 12)) == 120);
    CHECK(estimateFor(scattered(0.5, 1.5)) == 360);
    CHECK(estimateFor(StreamBuilder().steady(1000, 2000).steady(60, 3600)) == 60);
    CHECK(estimateFor(StreamBuilder().frames({11.1, 11.1, 11.1, 2000}, 20)) == 90);
}

TEST_CASE("frames that were never displayed do not raise the estimate") {
    const auto [fps, hz] = GENERATE(table<int, int>({{90, 60}, {120, 60}, {333, 120}}));
    Stream stream = *StreamBuilder().steady(fps, 10 * fps).timeline().stream;
    for (int frame = 1; frame <= 10 * fps; ++frame) {
        stream.dropped.push_back(frame * hz / fps == (frame - 1) * hz / fps ? 1 : 0);
    }
    CHECK(estimateRefreshHz(stream) == hz);
    std::ranges::fill(stream.dropped, 1);
    CHECK(estimateRefreshHz(stream) >= fps);
}

TEST_CASE("the frame in progress is none in a hole or outside the stream") {
    const Timeline timeline = StreamBuilder().frames({10, 10}).lost(10ms).frames({10}).timeline();
    CHECK(timeline.frameAt(0ms) == 0U);
    CHECK(timeline.frameAt(10ms) == 0U);
    CHECK(timeline.frameAt(11ms) == 1U);
    CHECK(timeline.frameAt(31ms) == 2U);
    for (const Nanos time : {-1ms, 21ms, 30ms, 41ms}) {
        CHECK_FALSE(timeline.frameAt(time));
    }
}

TEST_CASE("a capture of months is refused before it fills memory") {
    CHECK_THROWS_AS(StreamBuilder().frames({8e7}, 1000).timeline(), Error);
}

TEST_CASE("janks are found in the last partial second too, which has no FPS sample") {
    const Timeline timeline =
        StreamBuilder().frames({20}, 55).frames({60}).frames({20}, 5).timeline({.refreshHz = 50});
    CHECK(timeline.janksIn({0s, 1s}) == 0);
    CHECK(timeline.janksIn({1s, 2s}) == 2);
}

TEST_CASE("slow frames that count as idle get a warning") {
    StreamBuilder builder;
    builder.frame(1s, 83ms).frame(1s, 90ms).frame(1800ms, 800ms).frame(900ms, 890ms);
    const Timeline timeline = builder.timeline({.profile = Profile::App, .refreshHz = 60});
    REQUIRE(timeline.warnings.size() == 1);
    CHECK_THAT(timeline.warnings[0],
               containsText("2 frames") && containsText("800 ms and ended at 0:03.800"));
    CHECK(builder.timeline({.refreshHz = 60}).warnings.empty());
}
