#include "tests/cli/shell.h"

#include <fstream>

using namespace framelens;
using test::Shell;

namespace {

/// One second at 100 FPS, in which every fourth row ends as `hidden` does.
std::string presentMonLog(const std::string& columns, const std::string& shown,
                          const std::string& hidden) {
    std::string log = "Application,ProcessID,SwapChainAddress," + columns + "\n";
    for (int i = 0; i < 100; ++i) {
        log += "game.exe,1,0x1," + (i % 4 == 1 ? hidden : shown) + "\n";
    }
    return log;
}

} // namespace

TEST_CASE_METHOD(Shell, "displayed FPS follows each PresentMon layout's word for not shown") {
    const auto [columns, shown, hidden] = GENERATE(table<std::string, std::string, std::string>({
        {"MsBetweenPresents,Dropped,MsUntilDisplayed", "10,0,3", "10,1,0"},
        {"MsBetweenPresents,Dropped", "10,False", "10,True"},
        {"CPUBusy,CPUWait,DisplayLatency,DisplayedTime", "9,1,20,16", "9,1,0,0"},
        {"FrameTime,DisplayedTime", "10,16", "10,NA"},
        {"MsBetweenPresents,MsUntilDisplayed,MsBetweenAppStart", "10,3,10", "10,NA,10"},
    }));
    CAPTURE(columns);
    folder.write("log.csv", presentMonLog(columns, shown, hidden));
    const auto json = ask({"analyze", "log.csv"});
    CHECK(json["metrics"]["average_fps"] == 100);
    CHECK(json["metrics"]["displayed_fps"] == 75);
    CHECK(json["metrics"]["dropped_frames"] == 25);
    CHECK(json["metrics"]["dropped_pct"] == 25);
    CHECK(json["findings"].at(0)["evidence"]["displayed_fps"] == 75);
}

TEST_CASE_METHOD(Shell, "displayed FPS is null where a layout cannot say") {
    folder.write("log.csv", presentMonLog("MsBetweenPresents", "10", "10"));
    const auto json = ask({"analyze", "log.csv"});
    CHECK(json["metrics"].at("displayed_fps").is_null());
    CHECK(json["metrics"].at("dropped_frames").is_null());
    CHECK(json.at("findings").empty());
}

TEST_CASE_METHOD(Shell, "definitions are measured on request, over the chosen range") {
    CHECK_FALSE(ask({"analyze", "run.csv"}).contains("definitions"));
    const auto first =
        ask({"analyze", "run.csv", "--definitions", "--to", "2"})["definitions"]["figures"].at(0);
    CHECK(first["key"] == "capframex_average_fps");
    CHECK(first["value"] == 25);
    CHECK(first["framelens_key"] == "average_fps");
    CHECK(first["framelens_value"] == 25);

    REQUIRE(run({"analyze", "run.csv", "--definitions"}) == 0);
    CHECK_THAT(out, containsText("43.8 fps")); // (50 × 25 + 150 × 50) / 200
    CHECK_THAT(out, containsText("No formula is known."));
}

TEST_CASE_METHOD(Shell, "findings are in the text and in a report, with the definitions") {
    folder.write("capped.csv", test::frameTimesCsv({{500, 40}}));
    REQUIRE(run({"analyze", "capped.csv"}) == 0);
    CHECK_THAT(out, containsText("looks capped at 25 FPS"));

    REQUIRE(run({"report", "capped.csv", "-o", "report.md"}) == 0);
    std::ostringstream report;
    report << std::ifstream("report.md").rdbuf();
    CHECK_THAT(report.str(), containsText("looks capped at 25 FPS"));
    CHECK_THAT(report.str(), containsText("MangoHud"));
}
