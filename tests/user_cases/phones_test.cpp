#include "framelens/app/warning_places.h"
#include "framelens/importers/layer_list.h"
#include "tests/support/catch.h"
#include "tests/user_cases/opening.h"

#include <random>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using enum metrics::Metric;

namespace {

const std::string container = "SurfaceView[com.x/com.x.Main]#0";
const std::string background = "Background for " + container;
const std::string child = "SurfaceView[com.x/com.x.Main](BLAST)#0";
const std::string layerList = "$ dumpsys SurfaceFlinger --list\n" + background + "\n" + container +
                              "\n" + child + "\ncom.x/com.x.Main#0\n";

std::string asking(const std::string& layer) {
    return "$ dumpsys SurfaceFlinger --latency '" + layer + "'\n";
}

std::string uptimeLine(std::int64_t millisSinceFirst) {
    const std::int64_t awake = firstStamp / 1'000'000 + millisSinceFirst;
    return "Uptime: " + std::to_string(awake) + " Realtime: " + std::to_string(awake + 77) + "\n";
}

} // namespace

TEST_CASE("A fast display's frame rate does not stop at 60") {
    const int hz = GENERATE(60, 90, 120, 144, 165);
    std::string stamps;
    for (const std::int64_t stamp : steady(hz, 10 * hz)) {
        stamps += std::to_string(stamp) + "\n";
    }
    const Opened run(stamps);
    CHECK(run.fps() == std::vector<double>(10, hz));
    CHECK(run[MedianFps] == hz);
    CHECK(run[Stability] == 100);
    CHECK(run[Janks] == 0);
    CHECK(run.review.whole.fpsShares.at(hz) == 1);
}

TEST_CASE("A panel that slows down to save power is not slow rendering") {
    const int slowFrames = GENERATE(0, 1);
    Stamps stamps = steady(120, 300, steady(60, slowFrames, steady(120, 300)));
    std::string dumps = latencyDumps(stamps, 120);
    for (const int hz : {24, 60}) {
        for (int second = 0; second < 5; ++second) {
            stamps = steady(hz, hz, stamps);
            dumps += latencyDump(stamps, stamps.size(), hz);
        }
    }
    const Opened run(dumps);
    CHECK(run[MissedRefreshes] == slowFrames);
    CHECK(run[Janks] == 2 * slowFrames);
    const Nanos delay = slowFrames * 16'666'667ns;
    CHECK(run.review.timeline->refresh.changes ==
          std::vector<RefreshChange>{
              {0s, 8'333'333ns}, {5s + delay, 41'666'667ns}, {10s + delay, 16'666'667ns}});
}

TEST_CASE("A game capped at 30 reads 30 whenever it was polled") {
    std::mt19937 random(GENERATE(1, 2, 3));
    const Stamps stamps = steady(30, 600);
    std::string dumps;
    for (std::size_t shown = 0; shown < stamps.size(); shown += random() % 127) {
        dumps += latencyDump(stamps, shown);
        dumps.insert(dumps.size() - 1,
                     std::to_string(stamps[shown] - 9'000'000) + "\t9223372036854775807\t1\n");
    }
    const Opened run(dumps + latencyDump(stamps, stamps.size()));
    CHECK(run[Frames] == 600);
    CHECK(run[AverageFps] == 30);
    CHECK(run[Janks] == 0);
    CHECK(run.stream().lost.empty());
}

TEST_CASE("Of a game's layers the one that draws is chosen and named") {
    const auto naming = GENERATE(
        as<std::string (*)(const std::string&)>(), asking,
        +[](const std::string& layer) { return layer + "\n"; },
        +[](const std::string& layer) {
            return "RequestedLayerState{" + layer + " parentId=7}\r\n";
        });
    const std::string zeros = latencyDump({}, 0);
    const Opened run(naming(background) + "16666667\n\n" + naming(container) + zeros +
                     naming(child) + latencyDumps(steady(60, 240)));
    CHECK(run.session.capture->streams.size() == 1);
    CHECK(run.stream().name == child);
    CHECK(run[MedianFps] == 60);
    CHECK(run.fact("Layers without frames") == background + "; " + container);
    CHECK(run.warnings().empty());
}

TEST_CASE("A container alone has no frames, which is not 0 FPS") {
    const std::string refusal = refusalOf(layerList + asking(container) + latencyDump({}, 0));
    CHECK_THAT(refusal, containsText("This layer has no frames"));
    CHECK_THAT(refusal, containsText("try \"" + child + "\""));
}

TEST_CASE("A whole layer list does not name the dump after it") {
    CHECK(Opened(container + "\n" + child + "\n" + latencyDumps(steady(60, 90))).stream().name ==
          "Layer");
}

TEST_CASE("Every shape of the layer list gives the exact name") {
    using importers::layerNameIn;
    CHECK(layerNameIn("RequestedLayerState{9ab12cd com.x/com.x.Main$Inner#77 parentId=70 z=1}") ==
          "9ab12cd com.x/com.x.Main$Inner#77");
    CHECK(layerNameIn("RequestedLayerState{Task{1 z=2}#8 relativeParentId=3 mirrorId={4,} !handle "
                      "layerStack=0}\r") == "Task{1 z=2}#8");
    CHECK(layerNameIn("ActivityRecord{a67 u0 com.x/.Main#0") ==
          "ActivityRecord{a67 u0 com.x/.Main#0");
    CHECK(layerNameIn("SurfaceView") == "SurfaceView");

    const std::string unknown = GENERATE("RequestedLayerState{com.x#7 colour=red}",
                                         "RequestedLayerState{com.x#7 par", "Layer{com.x#7 z=1}");
    CHECK_FALSE(layerNameIn(unknown));
    CHECK_THAT(Opened(unknown + "\n" + latencyDumps(steady(60, 90))).warnings(),
               containsText("not known, so all of it is taken as the name: " + unknown));
}

TEST_CASE("A video and its controls are two named streams, never their sum") {
    const std::string controls = asking("com.x/com.x.Main#0") + latencyDumps(steady(3, 30));
    const std::string both = controls + asking(child) + latencyDumps(steady(24, 240));
    const Opened video(both);
    CHECK(video.stream().name == child);
    CHECK(video[AverageFps] == 24);
    const Opened slow(both, {.stream = "com.x/com.x.Main#0"});
    CHECK(slow[AverageFps] == 3);
    CHECK_THAT(slow.warnings(),
               containsText(child + "\" at 24.0 FPS, \"com.x/com.x.Main#0\" at 3.0 FPS"));
    CHECK_THAT(Opened(layerList + controls).warnings(),
               containsText(child + "\", which was not dumped"));
}

TEST_CASE("A still screen has seconds without frames: idle in an app, a freeze in a game") {
    const Stamps stamps = steady(60, 120);
    std::string dumps;
    for (int millis = 2000; millis <= 7500; millis += 500) {
        dumps += uptimeLine(millis) + latencyDump(stamps, stamps.size());
    }
    const Opened idle(dumps, {.profile = Profile::App});
    CHECK(idle.fps() == std::vector<double>{60, 60, 0, 0, 0, 0, 0});
    CHECK(idle[MedianFps] == 60);
    CHECK(idle[VariabilityIndex] == 0);
    CHECK(idle[Janks] == 0);
    CHECK(idle.review.whole.fpsShares.at(0) == Approx(5.0 / 7));
    CHECK_THAT(idle.warnings(), containsText("drew nothing for 5.5 s"));
    CHECK(app::placesOf(idle.review.warnings.front(), *idle.review.timeline) ==
          std::vector<TimeRange>{{2s, 2s}});

    const Opened game(dumps, {.profile = Profile::Game});
    CHECK(game[MedianFps] == 0);
    CHECK(game[BigJanks] == 1);
}

TEST_CASE("Without poll times a still end is a warning, and no time is made up") {
    const Opened run(repeated(latencyDump(steady(60, 120), 121), 11));
    CHECK(run.fps() == std::vector<double>{60, 60});
    CHECK_THAT(run.warnings(), containsText("The last 10 dumps hold no new frame"));
}

TEST_CASE("Bursts of scrolling have an active rate and no median") {
    Stamps stamps{firstStamp};
    for (int burst = 0; burst < 5; ++burst) {
        stamps = steady(1 / 1.6, 1, steady(90, 36, stamps));
    }
    const Opened run(latencyDumps(stamps, 90), {.profile = Profile::App});
    CHECK(run[ActiveFps] == Approx(90));
    CHECK(run[ActiveShare] == Approx(20));
    CHECK(run[AverageFps] == Approx(18.5));
    CHECK(run[Janks] == 0);
    CHECK_THAT(std::string(run.review.whole.values.whyMissing(MedianFps)), containsText("idle"));
}
