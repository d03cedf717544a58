#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

using Values = std::vector<double>;

std::string record(const std::string& type, const std::string& time, const std::string& cells) {
    return type + ", 31-01-2026 " + time + ", " + cells + "\r\n";
}

std::string logStart(const std::string& columns) {
    return record("00", "09:00:00", "Hardware monitoring log v1.6 ") +
           record("01", "09:00:00", "Small GPU,Big GPU") + record("02", "09:00:00", columns);
}

std::string rates(std::initializer_list<std::pair<const char*, const char*>> rows) {
    std::string text = logStart("Framerate   ,Frametime   ");
    for (const auto& [time, cells] : rows) {
        text += record("80", time, cells);
    }
    return text;
}

} // namespace

TEST_CASE("FRAPS frame times are the steps of its clock") {
    const std::string text =
        GENERATE("Frame, Time (ms)\r\n    1,     0.000\r\n    2,    16.500\r\n    3,    50.000\r\n",
                 "Frame; Time (ms);Delta\n1;0;16,5\n2;16,5;33,5\n3;50;\n;66,5;\n");
    const Session session = readText(text);
    CHECK(session.origin.format == "fraps");
    CHECK(frameMillis(session) == Millis{16.5, 33.5});
    CHECK(session.capture->counters.empty());
}

TEST_CASE("Rows cut out of a FRAPS log are lost time, not a long frame") {
    const Session session = readText("Frame, Time (ms)\n1,0\n2,10\n50,500\n51,510\n");
    CHECK(frameMillis(session) == Millis{10, 10});
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{10ms, 500ms}});
    CHECK(refusalOf("Frame, Time (ms)\n1,16\n2,17\n3,15\n").line == 4);
}

TEST_CASE("A FRAPS clock that lost its decimal point, or does not run, is noticed") {
    const std::string header = "Frame, Time (ms)\n";
    CHECK_THAT(warnings(readText(header + "1,0\n2,16667\n3,33333\n")),
               containsText("under 1 FPS") && containsText("decimal point"));
    CHECK(warnings(readText(header + "1,0.000\n2,16.667\n3,33.333\n")).empty());
    for (const char* last : {"4,16.7\n", "4,33.3\n"}) {
        const Problem problem = refusalOf(header + "1,16.7\n2,16.7\n3,16.7\n" + last);
        CHECK_THAT(problem.cause, containsText("not a running clock"));
        CHECK_THAT(problem.remedy, containsText("frame_time_ms"));
    }
}

TEST_CASE("A FRAPS run counts once, though it is written three times") {
    const TempFolder folder;
    const std::string run = "Racer 2030 2026-01-31 09-30-00-25 ";
    const auto fps = folder.write(run + "fps.csv", "FPS\r\n58\r\n0\r\n60\r\n");
    folder.write(run + "frametimes.csv", "Frame, Time (ms)\n1, 0.000\n2, 20.000\n");
    folder.write(run + "minmaxavg.csv",
                 "Frames, Time (ms), Min, Max, Avg\n118, 3000, 0, 60, 39.3\n");
    const Session session = readPath(folder.path()).session;
    CHECK(frameMillis(session) == Millis{20});
    CHECK(session.annotations.labels.app == "Racer 2030");
    CHECK(discover(folder.path()).failedRuns.empty());
    CHECK(mainStream(readPath(fps).session).fpsReadings == Series{{1s, 2s, 3s}, {58, 0, 60}});
}

TEST_CASE("Afterburner's sessions each have their own columns") {
    const auto runs = readRunsIn(
        logStart("GPU1 usage ,GPU2 usage ,GPU2 temperature,Framerate,Framerate Avg") +
        record("03", "09:00:00", "0 ,% ,0.000") +
        record("03", "09:00:00",
               "2 ,\xB0"
               "C ,0.000") +
        record("80", "09:00:01", "3.000 ,90.000 ,70.000 ,60.000 ,N/A") +
        record("80", "09:00:02", "4.000 ,95.000 ,71.000 ,58.500 ,59.000") + logStart("CPU usage") +
        record("80", "09:05:00", "12.000") + logStart("Framerate,Power") +
        record("03", "09:00:00", "1 ,% ,0.000") + record("80", "09:10:00", "30.000,80.000"));
    REQUIRE(runs.size() == 2);
    CHECK(mainStream(runs[0]).fpsReadings == Series{{1s, 2s}, {60, 58.5}});
    CHECK(runs[0].capture->counters ==
          std::vector<Counter>{{"GPU1 usage", "%", {{0s, 1s}, {3, 4}}},
                               {"gpu_pct", "%", {{0s, 1s}, {90, 95}}},
                               {"gpu_temp_c", "°C", {{0s, 1s}, {70, 71}}}});
    CHECK(runs[0].annotations.labels.device == "Big GPU");
    CHECK_THAT(warnings(runs[0]), containsText("1 session with no frame rate"));
    CHECK(mainStream(runs[1]).fpsReadings.values == Values{30});
    CHECK(counterNamed(runs[1], "Power").unit == "%");
}

TEST_CASE("Afterburner's time without a game is not 0 FPS") {
    const Session session = readText(rates({{"09:00:01", "N/A,0"},
                                            {"09:00:02", "60,17"},
                                            {"09:00:03", "0.000,0.000"},
                                            {"09:00:04", "0.000,1500"},
                                            {"09:00:05", "50,20"},
                                            {"09:01:05", "40,25"},
                                            {"09:01:06", "0,0"}}));
    CHECK(mainStream(session).fpsReadings == Series{{1s, 3s, 4s, 64s}, {60, 0, 50, 40}});
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{1s, 2s}, {4s, 63s}, {64s, 65s}});
    CHECK_THAT(refusalOf(rates({{"09:00:01", "N/A,0"}})).remedy, containsText("Framerate"));
}

TEST_CASE("Afterburner's samples after the last frame rate stay, with their sensors") {
    const Session session =
        readText(logStart("Framerate,CPU usage") + record("80", "09:00:01", "60,20") +
                 record("80", "09:00:02", "N/A,99") + record("80", "09:00:03", "N/A,100"));
    CHECK(mainStream(session).span() == TimeRange{0s, 3s});
    CHECK(mainStream(session).lost == std::vector<TimeRange>{{1s, 3s}});
    CHECK(counterNamed(session, "cpu_pct").readings == Series{{0s, 1s, 2s}, {20, 99, 100}});
    CHECK_THAT(warnings(session), containsText("2 samples with no frame rate at the end"));
}

TEST_CASE("Afterburner's clock runs through midnight, summer time and fast polling") {
    const auto timesOf = [](const std::string& log) {
        return millis(mainStream(readText(log)).fpsReadings.times);
    };
    CHECK(timesOf(rates({{"23:59:59", "1,1"}, {"00:00:00", "1,1"}})) == Millis{1000, 2000});
    CHECK(timesOf(rates({{"02:59:59", "1,1"}, {"02:00:00", "1,1"}, {"02:00:01", "1,1"}})) ==
          Millis{1000, 2000, 3000});
    CHECK(timesOf(rates({{"09:00:01", "1,1"},
                         {"09:00:01", "1,1"},
                         {"09:00:02", "1,1"},
                         {"09:00:02", "1,1"}})) == Millis{500, 1000, 1500, 2000});
}

TEST_CASE("An Afterburner log is read as a spreadsheet saves it") {
    const std::string start = "0;1/31/2026 12:59:00 PM;Hardware monitoring log v1.6;;\n"
                              "2;1/31/2026 12:59:00 PM;Framerate;CPU usage;\n";
    const Session session = readText(start + "80;1/31/2026 12:59:59 PM;59,5;20;\n"
                                             "80;1/31/2026 1:00:00 PM;61;25,125;\n;;;;\n");
    CHECK(mainStream(session).fpsReadings == Series{{1s, 2s}, {59.5, 61}});
    CHECK(counterNamed(session, "cpu_pct").readings.values == Values{20, 25.125});
    CHECK(refusalOf(start + "80;31.01.2026 12:59;60;20;\n").line == 3);
}
