#include "tests/importers/reading.h"
#include "tests/support/catch.h"

using namespace framelens;
using namespace framelens::test;

TEST_CASE("A near miss says what it is and what to capture instead") {
    const auto [text, cause, remedy] = GENERATE(table<std::string, std::string, std::string>({
        {"0.1% Min FPS,Average FPS\n31,60\n", "MangoHud", "_summary"},
        {"Application,Avg FPS\ngame.exe,60\n", "FrameView", "_Log.csv"},
        {"Frames, Time (ms), Min, Max, Avg\n600, 10000, 50, 70, 60\n", "FRAPS", "frametimes"},
        {"game.exe benchmark completed, 600 frames rendered in 10 s\n", "Afterburner", ".hml"},
        {"# tracer: nop\n", "atrace", "frametimeline"},
        {"StatusBar#0\nSurfaceView - com.shop/.Main#0\n", "list of layers", "--latency"},
        {"<hierarchy rotation=\"0\"><node/></hierarchy>", "uiautomator", "framestats"},
        {R"({"log": {"creator": {}, "entries": []}})", "network traffic", "DevTools"},
        {"Profile data in ms:\n\tDraw\tProcess\tExecute\n\t1.5\t2.5\t0.5\n", "Android 5",
         "--latency"},
        {"Applications Graphics Acceleration Info:\nTotal frames rendered: "
         "9\n\tDraw\tPrepare\tProcess\tExecute\n",
         "only a summary", "framestats"},
        {R"({"colour": "red"})", "JSON", "It reads"},
        {"Rar!\x1A\x07", "RAR", "zip"},
        {"frame,ms\n1,16\n2,17\n", "table", "--map"},
    }));
    CAPTURE(text);
    const Problem problem = refusalOf(text);
    CHECK_THAT(problem.cause, containsText(cause));
    CHECK_THAT(problem.remedy, containsText(remedy));
}
