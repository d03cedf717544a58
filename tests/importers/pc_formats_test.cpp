#include "tests/importers/reading.h"
#include "tests/support/catch.h"

#include <functional>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

const std::string source = "Application,ProcessID,SwapChainAddress,";
const std::string mangoSystem = "os,cpu,gpu,ram,kernel,driver\nLinux,Some CPU,Some GPU,16,6.1,\n";

std::string rows(int count, const std::function<std::string(long)>& row) {
    std::string text;
    for (long i = 1; i <= count; ++i) {
        text += row(i) + "\n";
    }
    return text;
}

} // namespace

TEST_CASE("Every PresentMon layout gives the same frames and hole") {
    // Frames of 10, 20 and 10 ms; the second is dropped, and 5 s are missing before the third.
    const auto [columns, first, second, third, used] =
        GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
            {"Dropped,TimeInSeconds,MsBetweenPresents", "0,7.01,10", "1,7.03,20", "0,12.04,10",
             "MsBetweenPresents"},
            {"CPUStartQPC,CPUBusy,CPUWait,DisplayedTime", "70000000,9,1,16", "70100000,15,5,0",
             "120300000,8,2,16", "CPUBusy + CPUWait"},
            {"CPUStartTime,FrameTime,DisplayedTime", "7000,10,16", "7010,20,NA", "12030,10,16",
             "FrameTime"},
            {"CPUStartTime,FrameTime,DisplayedTime", "7.00,10,16", "7.01,20,NA", "12.03,10,16",
             "FrameTime"},
            {"TimeInDateTime,msBetweenPresents,MsUntilDisplayed,MsBetweenAppStart",
             "2026-1-9 8:00:07.010000000,10,3,1", "2026-1-9 8:00:07.030000000,20,NA,1",
             "2026-1-9 8:00:12.040000000,10,3,1", "msBetweenPresents"},
        }));
    CAPTURE(columns);
    const std::string game = "\ngame.exe,42,0x00000000AB,";
    const Session session =
        readText(source + columns + game + first + game + second + game + third + "\n");
    const Stream& stream = mainStream(session);
    CHECK(stream.name == "game.exe (42) 0xAB");
    CHECK(frameMillis(session) == Millis{10, 20, 10});
    CHECK(stream.dropped == std::vector<std::uint8_t>{0, 1, 0});
    CHECK(stream.lost == std::vector<TimeRange>{{30ms, 5030ms}});
    CHECK(fact(session, "Frame time") == used);
    CHECK(session.annotations.labels.app == "game.exe");
}

TEST_CASE("PresentMon streams share one clock and the compositor is never the default") {
    const Session session = readText(source + "TimeInSeconds,MsBetweenPresents\n"
                                              "dwm.exe,1,0x1,5.010,10\n"
                                              "dwm.exe,1,0x1,5.020,10\n"
                                              "game.exe,2,0x0,5.025,5\n"
                                              "game.exe,2,0x02,5.120,20\n"
                                              "game.exe,2,0x02,5.130,NA\n"
                                              "dwm.exe,1,0x1,5.030,10\n"
                                              "game.exe,2,0x2,5.140,20\n");
    const std::vector<Stream>& streams = session.capture->streams;
    REQUIRE(streams.size() == 3);
    CHECK(streams[0].name == "game.exe (2) 0x2");
    CHECK(millis(streams[0].ends) == Millis{120, 140});
    CHECK(streams[2].name == "dwm.exe (1) 0x1");
    CHECK(session.capture->clockOrigin == Nanos{5s});
    CHECK(warnings(session) == "Left out 1 row with no frame time, on line 6.\n");
}

TEST_CASE("Rounded ticks cost a PresentMon log only its clock") {
    const Session session = readText(source + "CPUStartQPC,FrameTime\n" +
                                     repeated("game.exe,2,0x1,1.8579E+12,10\n", 4));
    CHECK(frameMillis(session) == Millis(4, 10));
    CHECK_FALSE(session.capture->clockOrigin);
    CHECK_THAT(warnings(session), containsText("spreadsheet"));
}

TEST_CASE("The tools built on PresentMon give their facts and sensors") {
    const Session ocat = readText(source + "MsBetweenPresents,Motherboard,GPU #,GPU,Comment\n"
                                           "a.exe,1,0x1,9.5,\"Board, rev 2\",1,Card,fog, rain\n"
                                           "a.exe,1,0x1,9.5\n");
    CHECK(fact(ocat, "Written by") == "OCAT");
    CHECK(fact(ocat, "Motherboard") == "Board, rev 2");
    CHECK(ocat.annotations.labels.device == "Card");
    CHECK(frameMillis(ocat).size() == 2);

    const Session capFrameX =
        readText("//GPU=Card\n//GPU #=1\n" + source + "MsBetweenPresents\na.exe,1,0x1,9.5\n");
    CHECK(fact(capFrameX, "Written by") == "CapFrameX");
    CHECK(fact(capFrameX, "GPU") == "Card");

    const Session frameView = readText(
        source + "MsBetweenPresents,GPU0Temp(C),GPU1Temp(C),CPUCoreUtil%[ 0]\n"
                 "a.exe,1,0x1,10,60,NA,5\na.exe,1,0x1,10,60,NA,6\na.exe,1,0x1,10,61,NA,7\n");
    CHECK(frameView.capture->counters ==
          std::vector<Counter>{{"gpu_temp_c", "°C", {{10ms, 30ms}, {60, 61}}}});
}

TEST_CASE("MangoHud frame times are read in either unit") {
    const std::string frameTime = GENERATE("20"s, "20000"s);
    const std::string banner = GENERATE(""s, "v1\n0.7.0\n---SYSTEM INFO---\n"s);
    const Session session =
        readText(banner + mangoSystem + (banner.empty() ? "" : "---FRAME METRICS---\n") +
                 "fps,frametime,cpu_load,gpu_load,elapsed\ninf,0,0,0,9\n" + rows(5, [&](long i) {
                     return "50," + frameTime + ",30,0," + std::to_string(i * 20'000'000);
                 }));
    CHECK(frameMillis(session) == Millis(5, 20));
    CHECK(session.annotations.labels.device == "Some GPU");
    CHECK(session.capture->counters == std::vector<Counter>{{"cpu_pct", "%", {{20ms}, {30}}}});
}

TEST_CASE("MangoHud rows at an interval are samples") {
    const auto named = [](long i, const std::string& cells) {
        return cells + std::to_string(i * 100'000'000);
    };
    const std::string header = "fps,frametime,elapsed\n";
    const std::string text = GENERATE_COPY(
        header + rows(20, [&](long i) { return named(i, "200,5,"); }),
        // These frame times happen to add up to the time that passed.
        header + rows(20, [&](long i) { return named(i, i % 2 ? "12.5,80," : "8.333,120,"); }),
        rows(20, [](long i) { return "200,12,99," + std::to_string(i * 100'000); }));
    const Session session = readText(mangoSystem + text);
    REQUIRE(mainStream(session).isSampled());
    CHECK(mainStream(session).fpsReadings.values.size() == 20);
    CHECK(mainStream(session).span() == TimeRange{0s, 2s});
    CHECK_THAT(warnings(session), containsText("every 100 ms"));
}

TEST_CASE("MangoHud columns with other names are not taken for the unnamed ones") {
    const std::string table = "frametime,cpu_load,gpu_load,elapsed\n5,1,1,1000\n5,1,1,2000\n";
    CHECK_THAT(refusalOf(mangoSystem + table).cause, containsText("fps"));
}
