#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

using Runs = std::vector<ReportedRun>;

std::string start(const std::string& lines) {
    return "Starting: Intent { cmp=a.shop/a.shop.Main }\n" + lines + "Complete\n";
}

} // namespace

TEST_CASE("am start keeps cold, warm and old-style launches apart, and notes failed ones") {
    const Session session =
        readText(start("Status: ok\nLaunchState: COLD\nActivity: a.shop/.Main\nTotalTime: "
                       "400\nWaitTime: 410\n") +
                 start("Status: ok\nLaunchState: WARM\nActivity: a.shop/.Main\nTotalTime: 90\n") +
                 start("Status: timeout\nLaunchState: UNKNOWN (-1)\nWaitTime: 10000\n") +
                 start("Warning: Activity not started\nStatus: ok\nTotalTime: 0\nWaitTime: 4\n") +
                 start("Error type 3\nError: Activity class does not exist.\n") +
                 start("Status: ok\nThisTime: 100\nTotalTime: 300\n") +
                 "Starting: Intent { }\nStatus: ok\nTotalTime: 4");
    CHECK(session.origin.reported ==
          Runs{{"a.shop/.Main, cold launch", {{"launch_ms", 400}, {"launch_wait_ms", 410}}},
               {"a.shop/.Main, warm launch", {{"launch_ms", 90}}},
               {"a.shop/.Main, launch", {{"launch_ms", 300}}}});
    CHECK(session.annotations.labels.app == "a.shop");
    CHECK_THAT(warnings(session), containsText("2 starts that failed") &&
                                      containsText("already in front") &&
                                      containsText("unfinished"));
    CHECK(readText("TotalTime: 5\nTotalTime: 7\n").origin.reported ==
          Runs{{"launch", {{"launch_ms", 5}}}, {"launch", {{"launch_ms", 7}}}});
    CHECK_THAT(refusalOf(start("")).remedy, containsText("-W"));
}

TEST_CASE("Logcat's launches are read in every layout") {
    const std::string twice = "03-01 10:00:01.000  5  6 I ActivityTaskManager: Displayed "
                              "a.shop/.Main for user 0: +1m2s3ms\n";
    const Session session = readText(
        "--------- beginning of system\n"
        "03-01 10:00:00.000  5  6 I ActivityManager: Start proc 9:a.shop/u0a1 for top-activity "
        "{a.shop/a.shop.Main}\n" +
        twice + "I/ActivityTaskManager(  5): Fully drawn a.shop/.Main: +1m5s0ms\n" + twice +
        "I/ActivityManager: Displayed\u00A0a.shop/.Main: +200ms (total +1s20ms)\n"
        "I/ActivityManager: Displayed activity a.shop/.Cart: 77 ms (total 77 ms)\n"
        "D/Shop: Displayed 3/4 items: +5ms\n"
        "I/ActivityManager: Displayed a.shop/.Cart: +1s2");
    CHECK(session.origin.reported ==
          Runs{{"a.shop/.Main, new process", {{"launch_ms", 62003}, {"fully_drawn_ms", 65000}}},
               {"a.shop/.Main", {{"launch_ms", 1020}}},
               {"a.shop/.Cart", {{"launch_ms", 77}}}});
    CHECK_THAT(warnings(session), containsText("twice") && containsText("cannot be read"));
    CHECK_THAT(refusalOf("I/Shop: hello\n").cause, containsText("Displayed"));
}

TEST_CASE("A logcat file joins the frame log beside it") {
    const TempFolder folder;
    folder.write("frames.csv", "timestamp_s\n100\n101\n102\n103\n");
    folder.write("log.txt", "  100.500  5  6 I ActivityManager: Displayed a.shop/.Main: +300ms\n"
                            "  101.000  9  9 D Game: gb_marker_start - Menu\n"
                            "  102.250  9  9 D Game: gb_marker_stop - Menu\n");
    const Session session = readPath(folder.path()).session;
    CHECK(session.origin.format == "csv");
    CHECK(session.origin.reported == Runs{{"a.shop/.Main", {{"launch_ms", 300}}}});
    CHECK(session.annotations.markers == std::vector<Marker>{{{1s, 2250ms}, "Menu"}});

    folder.write("log.txt", "03-01 10:00:01.000  9  9 D Game: gb_marker_start - Menu\n");
    const Session apart = readPath(folder.path()).session;
    CHECK(apart.annotations.markers.empty());
    CHECK_THAT(warnings(apart), containsText("-v monotonic"));

    folder.write("more.csv", "timestamp_s\n1\n2\n3\n");
    CHECK(discover(folder.path()).sources.size() == 2);
    CHECK(discover(folder.path()).skipped.size() == 1);
}

TEST_CASE("Macrobenchmark gives a run for each iteration") {
    const Session session = readText(R"({"context": {"build": {"model": "Phone 3"}}, "benchmarks": [
        {"name": "open", "className": "a.shop.Start", "params": {"mode": "COLD"},
         "metrics": {"timeToInitialDisplayMs": {"runs": [300.5, 310]},
                     "memoryHeapSizeMaxKb": {"runs": [9000, 9100]}}},
        {"name": "fling", "className": "a.shop.Scroll", "sampledMetrics":
         {"frameOverrunMs": {"P50": -4, "runs": [[], [90, -10]]}}},
        {"name": "skipped", "className": "a.shop.Scroll"}]})");
    const Runs& runs = session.origin.reported;
    REQUIRE(runs.size() == 3);
    CHECK(runs[1] == ReportedRun{"Start.open[mode=COLD]",
                                 {{"launch_ms", 310}, {"reported_memory_heap_size_max_kb", 9100}}});
    CHECK(runs[2].name == "Scroll.fling");
    CHECK(runs[2].values.at("reported_frame_overrun_p50_ms") == Approx(40));
    CHECK(runs[2].values.at("reported_frame_overrun_p95_ms") == Approx(85));
    CHECK(session.annotations.labels.device == "Phone 3");
    CHECK_THAT(warnings(session), containsText("Scroll.skipped has no iterations"));
}
