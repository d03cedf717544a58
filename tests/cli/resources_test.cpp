#include "tests/cli/shell.h"

#include <fstream>

using namespace framelens;
using test::Shell;

namespace {

struct Run {
    double fps = 50;
    double cpu = 40;
    double heat = 30;
    int sensors = 0;
};

/// 20 s of frames, each with a row of steady counters.
std::string logOf(const Run& run, double noise = 0) {
    std::string text = "frame_time_ms,cpu_pct,battery_temp_c,Draw calls,温度";
    std::string row = std::to_string(1000 / (run.fps + noise)) + "," +
                      std::to_string(run.cpu + noise) + "," + std::to_string(run.heat) + ",900,7";
    for (int sensor = 0; sensor < run.sensors; ++sensor) {
        text += ",zone" + std::to_string(sensor) + "_temp_c";
        row += "," + std::to_string(40 + (static_cast<int>(noise * 10 + 2) * (sensor + 1) +
                                          sensor / 5 * static_cast<int>(run.fps)) %
                                             7 * 0.1);
    }
    for (int frame = 0; frame < 20 * run.fps; ++frame) {
        text += "\n" + row;
    }
    return text + "\n";
}

void writeRuns(Shell& shell, const std::string& name, const Run& run) {
    for (int number = 0; number < 6; ++number) {
        shell.folder.write(name + "/" + std::to_string(number) + ".csv",
                           logOf(run, (number - 2) * 0.1));
    }
}

} // namespace

TEST_CASE("Resources are measured for a session and its markers and a range") {
    Shell shell;
    shell.folder.write("level/frames.csv", test::frameTimesCsv({{3000, 20}}));
    shell.folder.write("level/markers.csv", "name,start_s,end_s\nFight,50,60\n");
    // Steady for 50 s, which is no hole; the temperature's log stops after 10 s.
    std::string counters = "time_s,memory_mb,net_rx_bytes,cpu_temp_c\n";
    for (int second = 0; second <= 60; ++second) {
        counters += std::to_string(second) + (second < 50 ? ",100," : ",160,") +
                    (second <= 50 ? "0," : "5000000,") + (second < 10 ? "45\n" : "\n");
    }
    shell.folder.write("level/counters.csv", counters);

    const nlohmann::json resources = shell.ask({"analyze", "level"})["resources"];
    REQUIRE(resources.size() == 3);
    CHECK(resources[0]["figures"]["memory_mb_mean"] == 110);
    CHECK(resources[0]["markers"][0]["memory_mb_mean"] == 160);
    CHECK(resources[1]["covered_pct"] < 17);
    CHECK(resources[1]["markers"][0].empty());
    CHECK(resources[2]["traffic"] == "unstated");
    CHECK(resources[2]["markers"][0]["net_rx_bytes_total"] == 5'000'000);
    CHECK(shell.ask({"analyze", "level", "--to",
                     "50"})["resources"][2]["figures"]["net_rx_bytes_total"] == 0);

    REQUIRE(shell.run({"analyze", "level"}) == 0);
    CHECK_THAT(shell.out, containsText("peak 160 MB · mean 110 MB · growth +60.0 MB") &&
                              containsText("total 5.00 MB") &&
                              containsText("too little to compare"));
    REQUIRE(shell.run({"report", "level", "--output", "report.html"}) == 0);
    std::stringstream html;
    html << std::ifstream("report.html").rdbuf();
    CHECK_THAT(html.str(), containsText("growth +60.0 MB") && containsText("MB/s"));
}

TEST_CASE("Resources compare without burying the frames") {
    Shell shell;
    writeRuns(shell, "old", {.sensors = 30});
    writeRuns(shell, "busy", {.cpu = 60, .heat = 36});
    writeRuns(shell, "slow", {.fps = 48, .cpu = 80, .sensors = 30});
    REQUIRE(shell.run({"compare", "old", "busy"}) == 0);
    CHECK_THAT(shell.out, containsText("CPU mean is 20.0 points higher in busy"));
    CHECK_THAT(shell.err, containsText("starting temperatures differ (Battery temperature: 30.0 °C "
                                       "in old; 36.0 °C in busy)"));
    const std::string headline = shell.ask({"compare", "old", "slow"})["headlines"][0]["text"];
    CHECK_THAT(headline, !containsText("CPU") && !containsText("chance") && containsText("slow"));
    CHECK_THAT(shell.err, !containsText("temperatures"));
}

TEST_CASE("Resources gate by any counter and a misspelt one is an error") {
    Shell shell;
    writeRuns(shell, "old", {});
    writeRuns(shell, "busy", {.cpu = 60});
    const auto command = [&](const std::string& rule) {
        shell.folder.write("rules.txt", rule + "\n");
        return test::Words{"check", "--rules",     "rules.txt", "--baseline",
                           "old",   "--candidate", "busy"};
    };
    CHECK(shell.run(command("cpu_pct_mean <= +5%")) == 1);
    CHECK(shell.run(command("cpu_pct_mean <= 65%")) == 0);
    CHECK(shell.run(command("battery_temp_c_peak <= 30 °C")) == 0);
    CHECK(shell.run(command("draw_calls_mean <= 899")) == 1);
    CHECK(shell.run(command("温度_peak≤7")) == 0);
    CHECK(shell.run(command("memory_mb_peak <= 500")) == 3);
    shell.checkRefused(command("cpu_pct_maen <= 50"), "Did you mean cpu_pct_mean?");
    shell.checkRefused(command("cpu_ptc_mean <= 50 warn"), "Did you mean cpu_pct_mean?");
    shell.checkRefused(command("draw_cals_mean <= 900"), "Did you mean draw_calls_mean?");
}
