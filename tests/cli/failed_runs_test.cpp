#include "tests/cli/shell.h"

using namespace framelens;
using test::Shell;

namespace {

std::string amStart(const std::string& lines) {
    return "Starting: Intent { cmp=a.shop/.Main }\n" + lines + "Complete\n";
}

std::string timedStart(int millis) {
    return amStart("Status: ok\nTotalTime: " + std::to_string(millis) + "\n");
}

std::string processStart(const std::string& package) {
    return "I/ActivityManager: Start proc 9:" + package + "/u0a1 for top-activity {" + package +
           "/.Main}\n";
}

std::string displayed(const std::string& package, int millis) {
    return "I/ActivityTaskManager: Displayed " + package + "/.Main: +" + std::to_string(millis) +
           "ms\n";
}

std::string crash() {
    return "E/AndroidRuntime: FATAL EXCEPTION: main\nE/AndroidRuntime: Process: a.shop, PID: 9\n";
}

int check(Shell& shell, const std::string& side, const std::string& rule) {
    return shell.run({"check", "--candidate", side, "--rule", rule});
}

/// The side has two runs that keep the rule, and two that failed.
void checkHalfFailed(Shell& shell, const std::string& side, const std::string& rule) {
    CAPTURE(side);
    CHECK(check(shell, side, rule) == 3);
    CHECK_THAT(shell.out, containsText("2 without a value"));
    CHECK(check(shell, side, rule + " coverage=51%") == 3);
    CHECK(check(shell, side, rule + " coverage=50%") == 0);
}

} // namespace

TEST_CASE("failed runs: launches that timed out count from a file, the library and a bundle") {
    Shell shell;
    const std::string good = timedStart(400) + timedStart(410);
    shell.folder.write("old.txt", good);
    shell.folder.write("new.txt", amStart("Status: timeout\nWaitTime: 10000\n") + good +
                                      amStart("Status: ok\nWaitTime: 90\n"));
    CHECK(check(shell, "old.txt", "launch_ms <= 500") == 0);
    checkHalfFailed(shell, "new.txt", "launch_ms <= 500");
    CHECK(check(shell, "new.txt", "launch_ms <= 300") == 1);

    REQUIRE(shell.run({"import", "old.txt"}) == 0);
    REQUIRE(shell.run({"import", "new.txt"}) == 0);
    CHECK(shell.ask({"show", "1"})["failed_runs"] == 0);
    CHECK(shell.ask({"show", "2"})["failed_runs"] == 2);
    checkHalfFailed(shell, "2", "launch_ms <= 500");
    CHECK_THAT(shell.ask({"compare", "1", "2"}).dump(),
               containsText("has 2 failed runs") && containsText(R"("missing":2)"));

    REQUIRE(shell.run({"export", "2", "-o", "new.framelens"}) == 0);
    checkHalfFailed(shell, "new.framelens", "launch_ms <= 500");
    REQUIRE(shell.run({"remove", "2"}) == 0);
    REQUIRE(shell.run({"import", "new.framelens"}) == 0);
    CHECK(shell.ask({"show", "3"})["failed_runs"] == 2);
}

TEST_CASE("failed runs: a file that becomes several sessions counts each failure once") {
    Shell shell;
    const auto iteration = [](const std::string& status, const std::string& fps) {
        return R"({"status": ")" + status + R"(", "measures": [{"time": 500, "fps": )" + fps +
               R"(}, {"time": 1000, "fps": 60}, {"time": 1500, "fps": 60}]})";
    };
    shell.folder.write("flashlight.json", R"({"iterations": [)" + iteration("FAILURE", "5") + "," +
                                              iteration("SUCCESS", "58") + "," +
                                              iteration("SUCCESS", "59") +
                                              R"(, {"status": "SUCCESS", "measures": []}]})");
    checkHalfFailed(shell, "flashlight.json", "average_fps >= 50");

    shell.folder.write("capframex.json", R"({"Runs": [{"CaptureData": {}},
        {"CaptureData": {"MsBetweenPresents": [10, 10, 10]}}, {"CaptureData": {}},
        {"CaptureData": {"MsBetweenPresents": [11, 11, 11]}}]})");
    checkHalfFailed(shell, "capframex.json", "average_fps >= 50");
}

TEST_CASE("failed runs: a benchmark's iterations without a value count") {
    Shell shell;
    shell.folder.write("bench.json", R"({"benchmarks": [{"className": "Start", "name": "open",
        "metrics": {"timeToInitialDisplayMs": {"runs": [300, null, 310, null]}}}]})");
    checkHalfFailed(shell, "bench.json", "launch_ms <= 500");
}

TEST_CASE("failed runs: logged launches that crashed or never showed count") {
    Shell shell;
    const std::string start = processStart("a.shop");
    shell.folder.write("cold.txt", start + displayed("a.shop", 300) + start + crash() +
                                       processStart("b.hidden") + start + displayed("a.shop", 310) +
                                       start);
    checkHalfFailed(shell, "cold.txt", "launch_ms <= 500");

    const std::string request = "I/ActivityTaskManager: START u0 {cmp=a.shop/.Main} from uid 2\n";
    shell.folder.write("warm.txt", request + displayed("a.shop", 90) + crash() + request + crash() +
                                       request + "E/ActivityManager: ANR in a.shop\n" + request +
                                       displayed("a.shop", 95));
    checkHalfFailed(shell, "warm.txt", "launch_ms <= 500");
}

TEST_CASE("failed runs: a run folder with only a log never passes unseen") {
    Shell shell;
    for (const int run : {1, 2, 3}) {
        const std::string folder = "side/" + std::to_string(run);
        shell.folder.write(folder + "/frames.csv", test::frameTimesCsv({{100 + run, 20}}));
        shell.folder.write(folder + "/log.txt", displayed("a.shop", 300 + run) +
                                                    (run == 1 ? displayed("a.home", 80) : ""));
    }
    const test::Words command{"check", "--candidate", "side", "--rule", "average_fps >= 40"};
    CHECK(shell.run(command) == 0);
    for (const std::string& log : {displayed("a.home", 81), processStart("a.shop") + crash(),
                                   processStart("a.shop") + displayed("a.home", 81)}) {
        shell.folder.write("side/4/log.txt", log);
        shell.checkRefused(command, "a.shop was never displayed");
    }
    shell.folder.write("side/4/log.txt", "");
    shell.checkRefused(command, "log.txt");

    shell.folder.write("side/4/log.txt", displayed("a.shop", 304));
    CHECK(shell.run(command) == 3);
    CHECK(check(shell, "side", "launch_ms <= 500") == 0);
}

TEST_CASE("Launches with no state are kept apart from tasks that were brought to the front") {
    Shell shell;
    const std::string warning =
        "Warning: Activity not started, its current task has been brought to the front\n";
    shell.folder.write("starts.txt",
                       timedStart(700) + amStart(warning + "Status: ok\nTotalTime: 60\n") +
                           timedStart(720) +
                           amStart(warning + "Status: ok\nLaunchState: HOT\nTotalTime: 50\n"));
    const nlohmann::json figures = shell.ask({"analyze", "starts.txt"})["reported"];
    REQUIRE(figures.size() == 3);
    CHECK(figures[0]["median"] == 710);
    CHECK(figures[1]["name"] == "a.shop/.Main, brought to the front");
    CHECK(figures[1]["median"] == 60);
    CHECK(figures[2]["name"] == "a.shop/.Main, hot launch");
}

TEST_CASE("A rule on a counter needs readings for the share of time that it asks for") {
    Shell shell;
    shell.folder.write("level/frames.csv", test::frameTimesCsv({{5000, 20}}));
    shell.folder.write("level/markers.csv", "name,start_s,end_s\nEarly,0,50\nLate,40,80\n");
    // The memory's log stops after 70 of the 100 s.
    std::string counters = "time_s,cpu_pct,memory_mb\n";
    for (int second = 0; second <= 100; ++second) {
        counters += std::to_string(second) + (second < 70 ? ",30,100\n" : ",30,\n");
    }
    shell.folder.write("level/counters.csv", counters);
    REQUIRE(shell.run({"import", "level"}) == 0);
    for (const std::string side : {"level", "1"}) {
        CHECK(check(shell, side, "memory_mb_peak <= 200") == 3);
        CHECK_THAT(shell.out, containsText("captured=90%"));
        CHECK(check(shell, side, "memory_mb_peak <= 200 captured=65%") == 0);
        CHECK(check(shell, side, "memory_mb_peak <= 50") == 1);
        CHECK(check(shell, side, "memory_mb_peak <= 200 marker=Early") == 0);
        CHECK(check(shell, side, "memory_mb_peak <= 200 marker=Late") == 3);
        CHECK(check(shell, side, "cpu_pct_mean <= 50") == 0);
    }
}
