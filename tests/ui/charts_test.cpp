#include "tests/support/catch.h"
#include "ui/charts/range_drag.h"
#include "ui/charts/samples.h"

#include <random>

using namespace framelens;
using namespace framelens::ui;
using namespace std::chrono_literals;

namespace {

std::vector<Sample> perSecond(const std::vector<std::optional<double>>& values) {
    std::vector<Sample> samples;
    for (const std::optional<double>& value : values) {
        const Nanos start = std::chrono::seconds(samples.size());
        samples.push_back({{start, start + 1s}, value});
    }
    return samples;
}

bool hasValue(const std::vector<QPointF>& points, double value) {
    return std::ranges::find(points, value, &QPointF::y) != points.end();
}

} // namespace

TEST_CASE("Ticks fall on round times, with the decimals that they need") {
    const TimeTicks minutes = ticksOf({{30s, 200s}, 300});
    CHECK(minutes.times == std::vector<Nanos>{1min, 2min, 3min});
    CHECK(minutes.decimals == 0);

    const TimeTicks fine = ticksOf({{1010ms, 1110ms}, 200});
    CHECK(fine.times == std::vector<Nanos>{1050ms, 1100ms});
    CHECK(fine.decimals == 2);
    CHECK(ticksOf({{}, 200}).times.empty());
}

TEST_CASE("An axis ends on a round number") {
    CHECK(roundCeiling(0) == 1);
    CHECK(roundCeiling(6.2) == 7);
    CHECK(roundCeiling(25) == 25);
    CHECK(roundCeiling(83.4) == 90);
    CHECK(roundCeiling(100) == 100);
    CHECK(roundCeiling(2310) == 2500);
}

TEST_CASE("A missing sample is a gap, never a zero") {
    const std::vector<QPointF> points =
        linePoints(perSecond({60, std::nullopt, 30}), {{0s, 3s}, 300});
    REQUIRE(points.size() == 6);
    CHECK(points[1] == QPointF(100, 60));
    CHECK(std::isnan(points[2].y()));
    CHECK(points[3] == QPointF(200, 30));
}

TEST_CASE("A lone dip or peak outlives any crowding") {
    std::mt19937 random(7);
    for (int round = 0; round < 50; ++round) {
        const int count = std::uniform_int_distribution(2, 5000)(random);
        const int dip = std::uniform_int_distribution(0, count - 1)(random);
        std::vector<std::optional<double>> values(count, 60);
        values[dip] = 3;
        values[(dip + 1) % count] = 99;
        const TimeScale scale{{0s, std::chrono::seconds(count)}, 400};
        const std::vector<QPointF> line = linePoints(perSecond(values), scale);
        CAPTURE(count, dip);
        CHECK(hasValue(line, 3));
        CHECK(hasValue(line, 99));
        CHECK(line.size() <= 2 * 401 + 1);
        CHECK(hasValue(columnPoints(perSecond(values), scale), 99));
    }
}

TEST_CASE("A dragged range stays in bounds, and its edges may cross") {
    const TimeRange bounds{0s, 60s};
    CHECK(RangeDrag{Grip::Body, {10s, 20s}, 15s}.at(1s, bounds) == TimeRange{0s, 10s});
    CHECK(RangeDrag{Grip::Start, {10s, 20s}, 10s}.at(99s, bounds) == TimeRange{20s, 60s});
    CHECK(RangeDrag{Grip::None, {}, 30s}.at(-5s, bounds) == TimeRange{0s, 30s});
}
