#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

#include <set>

using namespace framelens;
using namespace framelens::metrics;
using namespace framelens::test;
using namespace std::chrono_literals;
using enum Metric;

namespace {

constexpr auto none = std::nullopt;

/// One second at each of the rates.
StreamBuilder secondsAt(const std::vector<int>& rates) {
    StreamBuilder builder;
    for (const int fps : rates) {
        builder.steady(fps, fps);
    }
    return builder;
}

} // namespace

TEST_CASE("the median is exact") {
    const Measurement twoLevels = StreamBuilder().steady(30, 1200).steady(60, 3600).measured();
    CHECK(twoLevels.values[MedianFps] == 60.0);
    CHECK(twoLevels.values[Stability] == 60.0);
    CHECK(twoLevels.values[VariabilityIndex] == Approx(30.0 / 99));
    CHECK(twoLevels.fpsShares.at(30) == Approx(0.4));
    CHECK(secondsAt({50, 20, 41, 60}).measured().values[MedianFps] == 45.5);
}

TEST_CASE("the stable band includes its bounds") {
    const Measurement result = secondsAt({27, 28, 35, 42, 43}).measured();
    CHECK(result.values[Stability] == 60.0);
    CHECK(result.stableBand->low == 28);
    CHECK(result.stableBand->high == 42);
}

TEST_CASE("a frame on a second's edge belongs to the second that it ends") {
    const Measurement result = StreamBuilder().frames({1000, 0.000001, 999.999999, 999}).measured();
    CHECK(samplesOf(result) == Samples{1, 2});
    CHECK(result.values[Frames] == 4.0);
}

TEST_CASE("a range under a second has its average as its one sample") {
    const Measurement result = StreamBuilder().frames({20}, 10).measured();
    CHECK(samplesOf(result) == Samples{50});
    CHECK(result.values[MedianFps] == 50.0);
    CHECK_FALSE(result.values[VariabilityIndex]);
}

TEST_CASE("a range counts the frames that end in it over its own length") {
    const Timeline timeline = StreamBuilder().frames({100}, 50).timeline();
    const Measurement cut = measure(timeline, {150ms, 1400ms});
    CHECK(cut.values[Frames] == 13.0);
    CHECK(cut.values[Duration] == 1.25);
    CHECK(cut.seconds.at(0).range == TimeRange{150ms, 1150ms});
    CHECK(measure(timeline, {-3s, 1h}).range == TimeRange{0s, 5s});
    CHECK(measure(timeline, {6s, 7s}).values.whyMissing(Frames).find("no time") !=
          std::string::npos);
}

TEST_CASE("a range inside a freeze has no frames and is all stutter") {
    const Measurement result =
        measure(StreamBuilder().steady(60, 60).frame(5s).timeline(), {2s, 4s});
    CHECK(samplesOf(result) == Samples{0, 0});
    CHECK(result.values[AverageFps] == 0.0);
    CHECK(result.values[Stutter] == 100.0);
    CHECK_FALSE(result.values[FrameMax]);
    CHECK_FALSE(result.values[Low1]);
}

TEST_CASE("lost time is in no figure and no pair of seconds spans it") {
    const auto builder = secondsAt({60, 58}).lost(1s).steady(30, 30).steady(34, 34);
    const Measurement result = builder.measured();
    CHECK(samplesOf(result) == Samples{60, 58, none, 30, 34});
    CHECK(result.values[Duration] == 4.0);
    CHECK(result.values[VariabilityIndex] == 3.0);
    CHECK(result.capturedShare == Approx(0.8));

    const Measurement hole = measure(builder.timeline(), {2s, 3s});
    CHECK_FALSE(hole.values[AverageFps]);
    CHECK(hole.capturedShare == 0);
}

TEST_CASE("ranks are exact when the count is a multiple of 100") {
    StreamBuilder builder;
    for (int i = 0; i < 700; ++i) {
        builder.frame(1ms * (i * 37 % 700 + 1));
    }
    const MetricValues values = builder.measured().values;
    CHECK(values[FrameP50] == 350.0);
    CHECK(values[FrameP95] == 665.0);
    CHECK(values[FrameP99] == 693.0);
    CHECK(values[Low1] == Approx(1000.0 / 697));
}

TEST_CASE("zero-length frames count, even at the very start") {
    const Measurement result = StreamBuilder().frames({0, 500, 0, 500}).measured();
    CHECK(samplesOf(result) == Samples{4});
    CHECK(result.values[FrameP50] == 0.0);
    const auto instant = StreamBuilder().frames({0, 900});
    CHECK_FALSE(instant.measured({.profile = Profile::App}).values[Low1]);
    CHECK_FALSE(StreamBuilder().frames({0, 0}).measured().values[AverageFps]);
}

TEST_CASE("a log of samples gives rates and nothing that needs single frames") {
    const auto builder =
        StreamBuilder().readings(500ms, {50, 60, 30, 40}).readings(2s, {20}).readings(1s, {40});
    const Measurement result = builder.measured();
    CHECK(samplesOf(result) == Samples{55, 35, none, 20, 40});
    CHECK(result.values[MedianFps] == 37.5);
    CHECK(result.values[VariabilityIndex] == 20.0);
    CHECK(result.values[AverageFps] == 40.0);
    CHECK(result.values[Duration] == 5.0);
    CHECK_FALSE(result.seconds.at(0).janks);
    for (const Metric metric : {Frames, ActiveFps, Janks, FrameP50, Low1}) {
        CHECK_THAT(std::string(result.values.whyMissing(metric)), containsText("single frames"));
    }
    CHECK(builder.measured({.excluded = {{0s, 1s}}}).values[AverageFps] == 32.5);
}

TEST_CASE("the stability chart reaches the fastest refresh rate and has a limit") {
    const auto slow = StreamBuilder().refresh(120).steady(30, 3).refresh(60).steady(30, 90);
    CHECK(slow.measured().fpsShares.size() == 121);
    const auto shares = StreamBuilder().frame(1ns).frame(1ns).measured().fpsShares;
    CHECK(shares.size() == maxChartedFps + 1);
    CHECK(shares.back() == 1);
}

TEST_CASE("the catalogue describes every metric once and in order") {
    std::set<std::string_view> keys;
    for (const MetricInfo& info : catalogue()) {
        CHECK(&infoOf(info.metric) == &info);
        CHECK(info.explanation.ends_with('.'));
        keys.insert(info.key);
    }
    CHECK(keys.size() == metricCount);
    CHECK(valueText(Frames, 1204) == "1,204");
    CHECK(valueText(MedianFps, 59.5) == "59.5");
    CHECK(valueText(Janks, none) == "\u2013");
}

TEST_CASE("stability is rated at 80, 75 and 50 percent") {
    CHECK(ratingText(rateStability(80)) == "Good");
    CHECK(ratingText(rateStability(75.1)) == "Stable");
    CHECK(ratingText(rateStability(75)) == "Unstable");
    CHECK(ratingText(rateStability(50)) == "Unstable");
    CHECK(ratingText(rateStability(49.9)) == "Poor");
}

TEST_CASE("with no drawing frame there are no jank counts") {
    const Measurement idle = StreamBuilder().frames({900}, 3).measured({.profile = Profile::App});
    for (const Metric metric : {Janks, PerfDogJanks, BigJanks, MissedRefreshes}) {
        CHECK(idle.values.whyMissing(metric) == "No drawing frame ends in this range.");
    }
    CHECK_FALSE(idle.janksPerMinute);
}
