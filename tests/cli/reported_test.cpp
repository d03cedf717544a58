#include "tests/cli/shell.h"

using namespace framelens;
using test::Shell;

namespace {

/// Five cold launches around `cold`, and five hot ones around 50 ms.
void writeLaunches(Shell& shell, const std::string& name, int cold) {
    std::string text;
    for (int run = -2; run <= 2; ++run) {
        for (const auto& [state, millis] : {std::pair("COLD", cold), std::pair("HOT", 50)}) {
            text += std::string("Starting: Intent { }\nStatus: ok\nLaunchState: ") + state +
                    "\nActivity: a.shop/.Main\nTotalTime: " + std::to_string(millis + run) +
                    "\nComplete\n";
        }
    }
    shell.folder.write(name, text);
}

} // namespace

TEST_CASE("Reported launches are shown, listed, exported and carried in a bundle") {
    Shell shell;
    writeLaunches(shell, "old.txt", 400);
    const nlohmann::json figures = shell.ask({"analyze", "old.txt"})["reported"];
    REQUIRE(figures.size() == 2);
    CHECK(figures[0]["name"] == "a.shop/.Main, cold launch");
    CHECK(figures[0]["median"] == 400);
    CHECK(figures[1]["highest"] == 52);
    shell.checkRefused({"analyze", "old.txt", "--refresh", "60"}, "another tool reported");

    REQUIRE(shell.run({"import", "old.txt"}) == 0);
    CHECK(shell.ask({"show", "1"})["reported"] == figures);
    CHECK(shell.ask({"runs", "1"})["reported"][0]["figures"] == figures);
    CHECK(shell.ask({"list"})["sessions"][0]["reported"]["launches"][1]["median_ms"] == 50);
    REQUIRE(shell.run({"show", "1"}) == 0);
    CHECK_THAT(shell.out, containsText("400 ms") && containsText("launch_ms"));
    for (const std::string file : {"report.html", "report.csv"}) {
        REQUIRE(shell.run({"report", "1", "-o", file}) == 0);
        CHECK_THAT(test::readFile(file), containsText("hot launch") && containsText("398"));
    }
    REQUIRE(shell.run({"export", "1", "-o", "all.framelens"}) == 0);
    REQUIRE(shell.run({"remove", "1"}) == 0);
    REQUIRE(shell.run({"import", "all.framelens"}) == 0);
    CHECK(shell.ask({"runs"})["reported"][0]["figures"] == figures);
}

TEST_CASE("Reported launches compare and gate by name, apart from response times") {
    Shell shell;
    writeLaunches(shell, "old.txt", 400);
    writeLaunches(shell, "new.txt", 500);
    REQUIRE(shell.run({"compare", "old.txt", "new.txt"}) == 0);
    CHECK_THAT(shell.out, containsText("+25.0%") && containsText("5 / 5"));
    const auto check = [&](const std::string& rule) {
        return shell.run(
            {"check", "--candidate", "new.txt", "--baseline", "old.txt", "--rule", rule});
    };
    CHECK(check("launch_ms <= +5%") == 1);
    CHECK(check("launch_ms <= +30%") == 0);
    CHECK(check(R"(launch_ms <= 60 ms scene="a.shop/.Main, hot launch")") == 0);
    CHECK(check("response_ms <= 9000") > 1);
    CHECK(check("fully_drawn_ms <= 9000") > 1);
}

TEST_CASE("Any figure of a benchmark gates, even a negative one") {
    Shell shell;
    const auto write = [&](const std::string& name, const std::string& runs) {
        shell.folder.write(name, R"({"benchmarks": [{"className": "Scroll", "name": "fling",
            "sampledMetrics": {"frameOverrunMs": {"runs": [)" +
                                     runs + "]}}}]}");
    };
    write("old.json", "[-8], [-8.1], [-8.2], [-7.9], [-7.8]");
    write("new.json", "[-4], [-4.1], [-4.2], [-3.9], [-3.8]");
    const auto check = [&](const std::string& rule) {
        return shell.run(
            {"check", "--candidate", "new.json", "--baseline", "old.json", "--rule", rule});
    };
    CHECK(check("reported_frame_overrun_p95_ms <= 0") == 0);
    CHECK(check("reported_frame_overrun_p95_ms <= +10%") == 1);
    CHECK(check("reported_frame_overun_p95_ms <= 0") > 1);
}
