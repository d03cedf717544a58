#include "framelens/app/alignment.h"
#include "framelens/app/distribution.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens;
using namespace std::chrono_literals;
using app::SceneClock;

namespace {

SceneClock clockOf(std::vector<Nanos> times, FrameNumber tap, double timeScale = 1) {
    const Scene scene{.startFrame = tap,
                      .startTime = times.at(tap),
                      .endTime = times.back(),
                      .timeScale = timeScale};
    return {std::make_shared<const Video>(Video{.index = {.times = std::move(times)}}), scene};
}

std::vector<Nanos> evenTimes(int fps, int count) {
    std::vector<Nanos> times(count);
    for (int frame = 0; frame < count; ++frame) {
        times[frame] = fromSeconds(static_cast<double>(frame) / fps);
    }
    return times;
}

} // namespace

TEST_CASE("runs align at the markers that they all have, and at the first that counts") {
    const std::vector<std::vector<Marker>> runs{
        {{{0s, 1s}, "Menu"}, {{1s, 2s}, "Boss", true}, {{3s, 4s}, "Boss"}, {{5s, 6s}, "Boss"}},
        {{{2s, 3s}, "Boss"}, {{4s, 5s}, "Shop"}}};
    CHECK(app::sharedMarkerNames(runs) == std::vector<std::string>{"Boss"});
    CHECK(app::alignmentMarker(runs[0], "Boss") == runs[0][2]);
    CHECK_FALSE(app::alignmentMarker(runs[1], "Menu"));
}

TEST_CASE("a scene's clock counts real time from the tap") {
    const SceneClock slowMotion = clockOf(evenTimes(30, 300), 60, 30.0 / 240);
    CHECK(slowMotion.timeOf(84) == 100ms);
    CHECK(slowMotion.frameAt(100ms) == 84);
    CHECK(slowMotion.frameAt(99ms) == 83);
    CHECK(slowMotion.frameAt(-1h) == 0);
    CHECK(slowMotion.frameAt(1h) == 299);
}

TEST_CASE("frames of two rates that differ only by rounding are one step") {
    const std::vector clocks{clockOf(evenTimes(30, 32), 1), clockOf(evenTimes(60, 66), 5)};
    int steps = 0;
    for (auto time = app::nextFrameTime(clocks, 0s); time;
         time = app::nextFrameTime(clocks, *time)) {
        ++steps;
    }
    CHECK(steps == 60);
}

TEST_CASE("stepping in lockstep skips no frame of any recording, and retraces its steps") {
    std::mt19937 random(GENERATE(range(1U, 21U)));
    std::vector<SceneClock> clocks;
    for (const double timeScale : {1.0, 1.0, 0.25}) {
        std::vector<Nanos> times{0s};
        while (times.size() < 40) {
            times.push_back(times.back() + 1ms + Nanos(random() % 90'000'000));
        }
        clocks.push_back(clockOf(times, static_cast<FrameNumber>(random() % 10), timeScale));
    }
    Nanos time = -1h;
    bool isExact = true;
    while (const std::optional<Nanos> next = app::nextFrameTime(clocks, time)) {
        for (const SceneClock& clock : clocks) {
            isExact = isExact && clock.frameAt(*next) - clock.frameAt(time) <= 1;
        }
        isExact = isExact && app::previousFrameTime(clocks, *next).value_or(-1h) == time;
        time = *next;
    }
    CHECK(isExact);
    CHECK(std::ranges::all_of(clocks,
                              [&](const SceneClock& one) { return one.frameAt(time) == 39; }));
}

TEST_CASE("a filmstrip's step is the shortest round one that reaches the end") {
    CHECK(app::filmstripStep(1412ms, 20) == 80ms);
    CHECK(app::filmstripStep(1900ms, 20) == 100ms);
    CHECK(app::filmstripStep(1901ms, 20) == 150ms);
    CHECK(app::filmstripStep(0s, 20) == 1ms);
}

TEST_CASE("an excluded marker has a distribution of its own, and is no part of the whole's") {
    Stream stream;
    for (Nanos end{}; end < 6s;) {
        stream.frameTimes.emplace_back(end < 4s ? 20ms : 40ms);
        end += stream.frameTimes.back();
        stream.ends.push_back(end);
    }
    const Session session{.capture = std::make_shared<const Capture>(Capture{.streams = {stream}}),
                          .annotations = {.markers = {{{4s, 6s}, "Loading", true}}}};
    const std::vector<std::string> names{"Loading", "Absent"};
    const auto all = app::distributions(session, app::review(session), names);
    REQUIRE(all.size() == 2);
    CHECK(all.at("").fpsShares.at(50) == 1);
    CHECK(all.at("").percentiles.back().frameTime == 20ms);
    CHECK(all.at("Loading").fpsShares.at(25) == 1);
    CHECK(all.at("Loading").percentiles.front().frameTime == 40ms);
}
