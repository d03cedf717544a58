#include "framelens/core/annotations.h"
#include "framelens/core/error.h"
#include "framelens/core/task.h"
#include "tests/support/catch.h"

using namespace framelens;
using namespace std::chrono_literals;

TEST_CASE("a range holds its end and not its start") {
    const TimeRange range{1s, 2s};
    CHECK_FALSE(range.contains(1s));
    CHECK(range.contains(2s));
    CHECK_FALSE(range.overlaps({2s, 3s}));
    CHECK(range.clippedTo({1500ms, 9s}) == TimeRange{1500ms, 2s});
    CHECK(range.clippedTo({5s, 9s}).length() == 0s);
}

TEST_CASE("a problem names file, line, cause and remedy") {
    CHECK(Problem{"a.csv", 2, "Bad.", "Fix it."}.text() == "a.csv:2: Bad. Fix it.");
    CHECK(Problem{.cause = "Bad."}.text() == "Bad.");
}

TEST_CASE("a part of a task reports on the whole's scale and stops with it") {
    std::stop_source stop;
    double seen = 0;
    const Task part = Task(stop.get_token(), [&](double done) { seen = done; }).part(0.5, 0.9);
    part.report(0.25);
    CHECK(seen == Approx(0.6));
    stop.request_stop();
    CHECK_THROWS_AS(part.checkpoint(), Cancelled);
}

TEST_CASE("the frame on screen is the last one that is not later") {
    const VideoIndex index{.times = {0ms, 17ms, 33ms, 3033ms}};
    CHECK(index.frameAt(-5ms) == 0);
    CHECK(index.frameAt(17ms) == 1);
    CHECK(index.frameAt(3032ms) == 2);
    CHECK(index.frameAt(1h) == 3);
}

TEST_CASE("a block keeps its first and last frame") {
    const Folding folding{.frameCount = 10, .blockStarts = {0, 4, 5, 7}};
    CHECK(folding.kept() == std::vector<FrameNumber>{0, 3, 4, 5, 6, 7, 9});
}
