#include "framelens/metrics/percentiles.h"
#include "tests/metrics/stream_builder.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens;
using namespace std::chrono_literals;
using metrics::Metric;
using metrics::PercentilePoint;
using test::StreamBuilder;

namespace {

double millisAt(const std::vector<PercentilePoint>& curve, double percent) {
    const auto found = std::ranges::find(curve, percent, &PercentilePoint::percent);
    REQUIRE(found != curve.end());
    return toMillis(found->frameTime);
}

} // namespace

TEST_CASE("a percentile curve takes the nearest rank") {
    const metrics::Timeline timeline =
        StreamBuilder().frames({10}, 900).frames({20}, 90).frames({30}, 9).frames({80}).timeline();
    const auto curve = metrics::percentileCurve(timeline, timeline.stream->span());
    CHECK(millisAt(curve, 50) == 10);
    CHECK(millisAt(curve, 90) == 10);
    CHECK(millisAt(curve, 90.2) == 20);
    CHECK(millisAt(curve, 99) == 20);
    CHECK(millisAt(curve, 99.02) == 30);
    CHECK(millisAt(curve, 99.9) == 30);
    CHECK(metrics::tailPosition(99.9) == Approx(3));
}

TEST_CASE("a percentile curve leaves out excluded frames, and is empty without a frame") {
    const metrics::Timeline timeline =
        StreamBuilder().frames({10}, 100).frames({50}, 100).timeline({.excluded = {{1s, 6s}}});
    CHECK(millisAt(metrics::percentileCurve(timeline, {0s, 6s}), 99.9) == 10);
    CHECK(metrics::percentileCurve(timeline, {2s, 5s}).empty());
    CHECK(metrics::percentileCurve(timeline, {7s, 9s}).empty());
}

TEST_CASE("a percentile curve rises, and passes through the measured percentiles") {
    std::mt19937 random(GENERATE(range(1U, 21U)));
    std::lognormal_distribution<double> millis(2.8, 0.6);
    StreamBuilder builder;
    for (auto count = 100 + random() % 900; count > 0; --count) {
        builder.frame(fromMillis(millis(random)));
    }
    const metrics::Timeline timeline = builder.timeline({.excluded = {{700ms, 900ms}}});
    const TimeRange range{300ms, 8s};
    const auto curve = metrics::percentileCurve(timeline, range);
    const metrics::Measurement measured = metrics::measure(timeline, range);
    CHECK(std::ranges::is_sorted(curve, {}, &PercentilePoint::frameTime));
    CHECK(millisAt(curve, 50) == measured.values[Metric::FrameP50]);
    CHECK(millisAt(curve, 99) == measured.values[Metric::FrameP99]);
}
