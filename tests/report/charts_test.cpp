#include "src/report/charts/frame_charts.h"
#include "src/report/charts/plot.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <random>

using namespace framelens;
using namespace framelens::report;
using namespace std::chrono_literals;

namespace {

/// An hour at 100 FPS with one frame of 80 ms.
app::Review hourWithSpikeAt(int spike) {
    Stream stream;
    Nanos end{};
    for (int frame = 0; frame < 360'000; ++frame) {
        stream.frameTimes.emplace_back(frame == spike ? 80ms : 10ms);
        stream.ends.push_back(end += stream.frameTimes.back());
    }
    return app::review({.capture = std::make_shared<Capture>(Capture{.streams = {stream}})});
}

} // namespace

TEST_CASE("one slow frame in an hour stands out, in its place") {
    const int spike = GENERATE(36'000, 180'001, 359'999);
    const Chart chart = frameTimeChart(hourWithSpikeAt(spike));
    std::vector<Rect> columns;
    for (const Shape& shape : chart.drawing.shapes) {
        if (const auto* boxes = std::get_if<Boxes>(&shape)) {
            std::ranges::copy_if(boxes->rects, std::back_inserter(columns),
                                 [](const Rect& rect) { return rect.width == 1; });
        }
    }
    REQUIRE(columns.size() > 600);
    const Rect tallest = std::ranges::max(columns, {}, &Rect::height);
    const double left = std::ranges::min(columns, {}, &Rect::x).x;
    CHECK(tallest.height == Approx(8 * std::ranges::min(columns, {}, &Rect::height).height));
    CHECK(tallest.x - left ==
          Approx(static_cast<double>(columns.size()) * spike / 360'000).margin(1.5));
}

TEST_CASE("a line keeps its lowest point however many it has") {
    std::vector<Sample> samples;
    samples.reserve(50'000);
    for (int second = 0; second < 50'000; ++second) {
        samples.push_back({1.0 * second, second + 1.0, second == 31'337 ? 5 : 60});
    }
    Plot plot({.x = {0, 50'000}, .y = {0, 60}});
    plot.addLine(samples, ink::accent);
    const double dip = plot.yOf(5);
    const std::vector<Point> line =
        std::get<Lines>(plot.finish("").drawing.shapes.at(0)).runs.at(0);
    CHECK(line.size() < 1600);
    CHECK(std::ranges::max(line, {}, &Point::y).y == dip);
}

TEST_CASE("an axis holds its values, in a few distinct steps") {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> exponent(-2, 6);
    for (int round = 0; round < 300; ++round) {
        const double low = round % 3 == 0 ? 0 : std::pow(10, exponent(random));
        const double high = low + (round % 10 == 0 ? 0 : std::pow(10, exponent(random)));
        CAPTURE(low, high);
        const Axis axis = numberAxis(low, high, "");
        CHECK(axis.low <= low + 1e-6);
        CHECK(axis.high >= high - 1e-6);
        CHECK(axis.ticks.size() <= 7);
        CHECK(std::ranges::adjacent_find(axis.ticks, {}, &Tick::text) == axis.ticks.end());
    }
}
