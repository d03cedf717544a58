#include "framelens/app/edit.h"
#include "framelens/app/import.h"
#include "framelens/app/warning_places.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"
#include "tests/user_cases/opening.h"

#include <locale>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using enum metrics::Metric;

namespace {

/// Makes the program's locale one with a decimal comma, for as long as it lives.
class CommaLocale {
public:
    CommaLocale() : m_before(std::locale::global({std::locale(), new Marks})) {}
    ~CommaLocale() { std::locale::global(m_before); }

private:
    struct Marks : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
    };

    std::locale m_before;
};

/// A PresentMon log of frames of 10 ms.
struct GameLog {
    void run(int process, int frames) {
        for (int i = 0; i < frames; ++i) {
            millis += 10;
            text += "game.exe," + std::to_string(process) + ",0x1," + std::to_string(millis) +
                    ",10.000\n";
        }
    }

    std::string text = "Application,ProcessID,SwapChainAddress,TimeInMs,MsBetweenPresents\n";
    int millis = 5000;
};

} // namespace

TEST_CASE("Average FPS is frames over time, not the mean of rates") {
    CHECK(Opened("frame_time_ms\n" + repeated("10\n40\n", 50))[AverageFps] == Approx(40));
}

TEST_CASE("The 1% low and P99 are different figures, each with its formula") {
    const Opened run(frameTimesCsv({{9, 20}, {1, 120}, {990, 10}}));
    CHECK(run[Low1] == Approx(1000.0 / 30));
    CHECK(run[Low01] == Approx(1000.0 / 120));
    CHECK(run[FrameP99] == 10);
    CHECK(run[FrameMax] == 120);
    CHECK_THAT(std::string(metrics::infoOf(Low1).explanation), containsText("mean frame time"));
    CHECK_THAT(std::string(metrics::infoOf(FrameP99).explanation), containsText("nearest rank"));
    CHECK_THAT(std::string(run.review.whole.values.whyMissing(DrawP50)),
               containsText("no draw times"));
}

TEST_CASE("Excluding the loading leaves the gameplay, until that is undone") {
    const TempFolder folder;
    store::Library library(folder / "library.framelens");
    const std::array files{folder.write("run.txt", latencyDumps(steady(60, 3000, steady(5, 50))))};
    const SessionId id = app::importPaths(library, files).sessions.at(0).id;
    const auto average = [&] { return app::summaryValue(library.summary(id).metrics, AverageFps); };
    CHECK(average() == Approx(3050.0 / 60));

    const Session before = library.load(id);
    Annotations excluding = before.annotations;
    excluding.markers.push_back({{0s, 10s}, "Loading", true});
    app::saveEdit(library, before, excluding);
    CHECK(average() == 60.0);
    const metrics::Measurement gameplay = app::review(library.load(id)).whole;
    CHECK(gameplay.values[Janks] == 0.0);
    CHECK_FALSE(gameplay.seconds.at(9).fps);
    CHECK(gameplay.seconds.at(10).fps == 60.0);

    app::saveEdit(library, library.load(id), before.annotations);
    CHECK(average() == Approx(3050.0 / 60));
}

TEST_CASE("A decimal comma is read or refused, and never cuts a number short") {
    const CommaLocale german;
    CHECK(Opened("frame,frame_time_ms\n1,16.67\n")[FrameMax] == Approx(16.67));
    CHECK(Opened("frame;frame_time_ms\n1;16,67\n")[FrameMax] == Approx(16.67));
    const std::string header = GENERATE("frame,frame_time_ms\n", "frame,frame_time_ms,\n");
    CHECK_THAT(refusalOf(header + "1,16,67\n"),
               containsText("Line 2: ") && containsText("decimal comma"));
}

TEST_CASE("PresentMon's renamed columns give the same frames, apart from other processes") {
    const std::string column = GENERATE("msBetweenPresents", "MsBetweenPresents", "FrameTime");
    const Opened run("Application,ProcessID,SwapChainAddress," + column + ",DisplayedTime\n" +
                     repeated("game.exe,2,0x1,10,20\nchat.exe,3,0x1,20,20\ngame.exe,2,0x1,10,NA\n"
                              "game.exe,2,0x2,20,20\n",
                              100));
    CHECK(run.fact("Frame time") == column);
    CHECK(run.session.capture->streams.size() == 3);
    CHECK(run.stream().name == "game.exe (2) 0x1");
    CHECK(run[AverageFps] == 100);
    CHECK(run[DisplayedFps] == 50);
}

TEST_CASE("A log beside its summary and an empty file is one session, with reasons") {
    const TempFolder folder;
    store::Library library(folder / "library.framelens");
    folder.write("logs/run.csv", frameTimesCsv({{500, 20}}));
    folder.write("logs/run_summary.csv", "0.1% Min FPS,Average FPS\n31,60\n");
    folder.write("logs/blank.csv", "");
    folder.write("logs/.hidden", "");
    const app::ImportReport report = app::importPaths(library, std::array{folder / "logs"});
    CHECK(report.sessions.size() == 1);
    CHECK(report.refused.empty());
    REQUIRE(report.skipped.size() == 2);
    CHECK_THAT(report.skipped[0].cause, containsText("empty"));
    CHECK_THAT(report.skipped[1].cause, containsText("summary"));
}

TEST_CASE("A long capture survives a restart, a disconnection and a cut-off last line") {
    GameLog log;
    log.run(2, 100'000);
    log.millis += 8000;
    log.run(3, 60'000);
    log.millis += 3000;
    log.run(3, 56'000);
    const Opened run(log.text + "game.exe,3,0x1,21");
    CHECK(run.stream().name == "game.exe (2 runs)");
    CHECK(run[Frames] == 216'000);
    CHECK(run[AverageFps] == Approx(100));
    CHECK(run[FrameMax] == 10);
    CHECK(run[Janks] == 0);
    CHECK(run.stream().lost == std::vector<TimeRange>{{1000s, 1008s}, {1608s, 1611s}});
    CHECK(run.session.annotations.markers == std::vector<Marker>{{{1000s, 1008s}, "Restart"}});
    CHECK_THAT(run.warnings(), containsText("restarted at 16:40.000") && containsText("cut off"));
    CHECK(app::placesOf(run.review.warnings.front(), *run.review.timeline) ==
          std::vector<TimeRange>{{1000s, 1000s}});
}

TEST_CASE("A launcher, or a copy of the game that runs alongside, is no restart") {
    const bool isLauncher = GENERATE(true, false);
    GameLog log;
    log.run(3, isLauncher ? 50 : 300);
    log.millis -= isLauncher ? 0 : 1000;
    log.run(2, 400);
    const Opened run(log.text);
    CHECK(run[Frames] == 400);
    CHECK(run.session.annotations.markers.empty());
    CHECK_THAT(run.warnings(), containsText("also ran as process 3"));
}

TEST_CASE("A hole of under a second is not closed silently") {
    GameLog log;
    log.run(2, 200);
    log.millis += 400;
    log.run(2, 200);
    log.millis += 30;
    log.run(2, 200);
    const Opened run(log.text);
    CHECK(run.stream().lost == std::vector<TimeRange>{{2000ms, 2400ms}});
    CHECK_THAT(run.warnings(), containsText("Marked 1 hole") &&
                                   containsText("1 gap of under 100 ms") &&
                                   containsText("line 402"));
}

TEST_CASE("A time that was logged late is no hole") {
    GameLog log;
    log.run(2, 50);
    log.millis += 200;
    log.run(2, 1);
    log.millis -= 200;
    log.run(2, 50);
    CHECK(Opened(log.text).stream().lost.empty());
}
