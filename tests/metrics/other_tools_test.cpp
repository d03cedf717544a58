#include "framelens/metrics/other_tools.h"
#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <set>

using namespace framelens;
using namespace framelens::metrics;
using namespace std::chrono_literals;
using test::StreamBuilder;

namespace {

OtherTools measuredBy(const StreamBuilder& builder, const TimelineSettings& settings = {}) {
    const Timeline timeline = builder.timeline(settings);
    return measureAsOtherTools(timeline, timeline.stream->span());
}

std::optional<double> valueOf(const OtherTools& tools, std::string_view key) {
    const auto found = std::ranges::find(
        tools.figures, key, [](const ToolFigure& each) { return each.definition.key; });
    REQUIRE(found != tools.figures.end());
    return found->value;
}

void checkValues(const OtherTools& tools,
                 std::initializer_list<std::pair<std::string_view, double>> expected) {
    for (const auto& [key, value] : expected) {
        CAPTURE(std::string(key));
        CHECK(valueOf(tools, key).value_or(-1) == Approx(value).epsilon(1e-7));
    }
}

} // namespace

TEST_CASE("Other tools: frames of 10 and 40 ms average 40 FPS, and 62.5 only by mistake") {
    const OtherTools tools = measuredBy(StreamBuilder().refresh(60).frames({10, 40}, 100));
    CHECK(tools.own[Metric::AverageFps] == 40.0);
    checkValues(tools, {{"capframex_average_fps", 40},
                        {"chromium_average_fps", 40},
                        {"mean_of_rates_fps", 62.5},
                        {"chromium_jank_count", 100}});
}

TEST_CASE("Other tools: one capture has five different 1% lows") {
    const OtherTools tools =
        measuredBy(StreamBuilder().frames({10}, 990).frames({20}, 9).frames({120}));
    checkValues(tools, {{"mangohud_07_low_1_fps", 1000.0 / 30},
                        {"capframex_low_1_average_fps", 1000.0 / 30},
                        {"mangohud_08_low_1_fps", 50},
                        {"frameview_1_fps", 50},
                        {"p99_as_fps", 100},
                        {"afterburner_low_1_fps", 1000.0 / 120},
                        // Rank 10 + 101/300, between 50 and 100 FPS.
                        {"capframex_p1_fps", 50 + 50 * 101.0 / 300}});
}

TEST_CASE("Other tools: an uneven capture gives what NumPy gives") {
    StreamBuilder builder;
    builder.refresh(60);
    for (int i = 0; i < 5437; ++i) {
        builder.frames({3 + i * 37 % 211 / 10.0 + (i % 53 == 0 ? i * 13 % 97 + 20 : 0) +
                        (i % 1777 == 900 ? 400 : 0) + (i > 4300 && i < 4700 ? 22 : 0)});
    }
    // By numpy.quantile (median_unbiased, inverted_cdf), cumsum and diff over the same series.
    checkValues(measuredBy(builder), {{"capframex_average_fps", 60.2594581},
                                      {"frameview_average_fps", 60.2594581},
                                      {"mangohud_08_average_fps", 60.2594581},
                                      {"mean_of_rates_fps", 92.814619},
                                      {"mangohud_07_low_1_fps", 8.06238823},
                                      {"mangohud_08_low_1_fps", 12.2249389},
                                      {"capframex_p1_fps", 12.4082875},
                                      {"capframex_low_1_average_fps", 8.00984915},
                                      {"afterburner_low_1_fps", 2.42718447},
                                      {"capframex_low_1_integral_fps", 2.42718447},
                                      {"mangohud_07_low_01_fps", 3.56463878},
                                      {"mangohud_08_low_01_fps", 7.16332378},
                                      {"capframex_p01_fps", 7.36414502},
                                      {"capframex_low_01_average_fps", 3.22893122},
                                      {"afterburner_low_01_fps", 2.34907212},
                                      {"capframex_low_01_integral_fps", 2.34907212},
                                      {"frameview_low_1_fps", 8.06238823},
                                      {"gamebench_low_1_fps", 8.06238823},
                                      {"frameview_1_fps", 12.4843945},
                                      {"p99_as_fps", 12.4843945},
                                      {"chromium_jank_count", 101},
                                      {"chromium_average_fps", 46},
                                      {"perfdog_janks", 51},
                                      {"perfdog_big_janks", 11},
                                      {"perfdog_small_janks", 95},
                                      {"perfdog_stutter_pct", 7.15975905},
                                      {"capframex_stuttering_pct", 10.5909018},
                                      {"capframex_low_fps_pct", 5.47278239},
                                      {"gamebench_median_fps", 67},
                                      {"gamebench_stability_pct", 80},
                                      {"gamebench_variability_index", 4.91011236},
                                      {"perfdog_drops_per_hour", 199.49793},
                                      {"vitals_slow_20_fps_pct", 1.53953814},
                                      {"vitals_slow_30_fps_pct", 17.6347096}});
}

TEST_CASE("Other tools: a pause is a long frame, but lost and excluded time is nothing") {
    StreamBuilder paused;
    paused.refresh(50).frames({20}, 50).frames({300}).frames({20}, 49);
    const OtherTools idle = measuredBy(paused, {.profile = Profile::App});
    CHECK(idle.own[Metric::PerfDogJanks] == 0.0);
    CHECK(*idle.own[Metric::Low1] == Approx(50));
    checkValues(idle, {{"perfdog_janks", 1}, {"frameview_low_1_fps", 1000.0 / 300}});
    checkValues(measuredBy(paused, {.excluded = {{1100ms, 1200ms}}}),
                {{"perfdog_janks", 0}, {"frameview_low_1_fps", 50}, {"capframex_average_fps", 50}});

    StreamBuilder broken;
    broken.refresh(50).frames({20}, 50).lost(5s).frames({100}, 10);
    checkValues(measuredBy(broken), {{"chromium_jank_count", 0},
                                     {"perfdog_small_janks", 0},
                                     {"capframex_stuttering_pct", 0},
                                     {"capframex_low_fps_pct", 50},
                                     {"capframex_average_fps", 30}});
}

TEST_CASE("Other tools: Android's slow and frozen frames are judged by draw time") {
    StreamBuilder builder;
    builder.frame(20ms, 16ms).frame(20ms, 17ms).frame(800ms, 701ms).frame(900ms, 5ms);
    checkValues(measuredBy(builder),
                {{"vitals_slow_frames_pct", 50}, {"vitals_frozen_frames_pct", 25}});
    CHECK_FALSE(valueOf(measuredBy(StreamBuilder().steady(30, 90)), "vitals_slow_frames_pct"));
}

TEST_CASE("Other tools: every figure has a value or a reason, whatever the capture") {
    const std::vector<StreamBuilder> captures{
        StreamBuilder().frames({16}), StreamBuilder().frames({0}, 300).frames({5}),
        StreamBuilder().readings(1s, {60, 50, 60}), StreamBuilder().steady(60, 200)};
    const Timeline timeline = captures.at(GENERATE(0, 1, 2, 3)).timeline();
    const TimeRange range = GENERATE(TimeRange{0s, 1h}, TimeRange{1ms, 2ms}, TimeRange{1h, 2h});
    std::set<std::string_view> keys;
    for (const ToolFigure& figure : measureAsOtherTools(timeline, range).figures) {
        CAPTURE(std::string(figure.definition.key));
        CHECK(keys.insert(figure.definition.key).second);
        CHECK(figure.value.has_value() == figure.whyMissing.empty());
        CHECK(std::isfinite(figure.value.value_or(0)));
        CHECK((figure.definition.basis != Basis::Unpublished || !figure.value));
    }
}
