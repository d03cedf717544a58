#include "framelens/app/review.h"
#include "framelens/app/search.h"
#include "tests/support/catch.h"

using namespace framelens;
using namespace std::chrono_literals;
using metrics::Metric;

namespace {

/// Four seconds of even frames.
Stream steadyStream(std::string name, Nanos frameTime) {
    Stream stream{.name = std::move(name)};
    for (Nanos end = frameTime; end <= 4s; end += frameTime) {
        stream.ends.push_back(end);
        stream.frameTimes.push_back(frameTime);
    }
    return stream;
}

Session threeStreams() {
    return {.capture = std::make_shared<const Capture>(
                Capture{.streams = {steadyStream("Game.exe 1", 20ms), steadyStream("dwm.exe", 10ms),
                                    steadyStream("Game.exe", 40ms)}})};
}

} // namespace

TEST_CASE("a review measures the chosen stream without copying it") {
    Session session = threeStreams();
    session.annotations.choices = {"dwm.exe", Profile::App, 100};
    const app::Review review = app::review(session);
    CHECK(review.timeline->stream.get() == &session.capture->streams[1]);
    CHECK(review.timeline->profile == Profile::App);
    CHECK(review.timeline->refresh.source == metrics::RefreshSource::User);
    CHECK(review.whole.values[Metric::MedianFps] == 100);
    CHECK(app::summaryValue(app::figuresOf(session).metrics, Metric::MedianFps) == 100);
    CHECK_FALSE(app::summaryValue(app::figuresOf(session).metrics, Metric::DrawP50));
}

TEST_CASE("a chosen stream that is not there gives way to the default, with a warning") {
    Session session = threeStreams();
    session.annotations.choices.stream = "gone";
    const app::Review review = app::review(session);
    CHECK(review.whole.values[Metric::MedianFps] == 50);
    CHECK_THAT(review.warnings.at(0), containsText("no stream \"gone\""));
}

TEST_CASE("an excluded marker is left out of every figure but its own") {
    Session session = threeStreams();
    session.annotations.markers = {{{0s, 1s}, "Loading", true}, {{0s, 3s}, "Level"}};
    const app::Review review = app::review(session);
    CHECK(review.whole.values[Metric::Frames] == 150);
    CHECK(review.markers.at(0).measurement.values[Metric::Frames] == 50);
    CHECK(review.markers.at(1).measurement.values[Metric::Frames] == 100);
}

TEST_CASE("a video that is not analysed has no metrics, and says why") {
    const Session session{.origin = {.warnings = {"First."}},
                          .video = std::make_shared<const Video>(
                              Video{.index = {.times = {0s, 1s}, .warnings = {"Second."}}})};
    const app::Review review = app::review(session);
    CHECK_FALSE(review.timeline);
    CHECK_FALSE(review.whole.values[Metric::Frames]);
    CHECK_THAT(std::string(review.whole.values.whyMissing(Metric::MedianFps)),
               containsText("no frame log"));
    CHECK(review.warnings == std::vector<std::string>{"First.", "Second."});
    CHECK(app::figuresOf(session).metrics.empty());
}

TEST_CASE("a stream is found by its whole name, else as the busiest that contains the text") {
    const Session session = threeStreams();
    CHECK(app::findStream(*session.capture, "Game.exe") == "Game.exe");
    CHECK(app::findStream(*session.capture, "game") == "Game.exe 1");
    CHECK(app::findStream(*session.capture, "EXE") == "dwm.exe");
    CHECK_THROWS_WITH(app::findStream(*session.capture, "other"), containsText("\"dwm.exe\""));
}

TEST_CASE("a search needs every word, in any label") {
    const SessionSummary session{.labels = {.app = "Shop", .version = "1.10", .tags = {"Nightly"}},
                                 .scenes = {{.name = "launch"}}};
    CHECK(app::matchesSearch(session, ""));
    CHECK(app::matchesSearch(session, " night  SHOP 1.1 launch"));
    CHECK_FALSE(app::matchesSearch(session, "shop 1.2"));
    CHECK_FALSE(app::matchesSearch(session, "shop1"));
}
