#include "framelens/hud/hud.h"
#include "framelens/hud/readout.h"
#include "tests/journeys/fps_journey.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"

using namespace framelens;
using namespace std::chrono_literals;
using test::FpsJourney;

namespace {

/// At 60 Hz: 4 s of 20 ms frames that take 5 ms to draw, then 4 s of 40 ms that take 25.
void openSlowingApp(FpsJourney& journey, bool hasDrawTimes) {
    std::string log = hasDrawTimes ? "frame_time_ms,draw_ms\n" : "frame_time_ms\n";
    for (int frame = 0; frame < 300; ++frame) {
        log += frame < 200 ? "20" : "40";
        log += !hasDrawTimes ? "\n" : frame < 200 ? ",5\n" : ",25\n";
    }
    journey.folder().write("run/frames.csv", log);
    journey.folder().write("run/session.json", R"({"refresh_hz": 60})");
    journey.folder().write("run/counters.csv", "time_s,cpu_pct,memory_mb\n0,20,100\n3,20,100\n"
                                               "6,80,130\n");
    test::makeNumberedClip(journey.folder() / "run/screen.mp4", {.frames = 80, .fps = 10});
    journey.open(journey.folder() / "run");
}

std::string readoutOf(FpsJourney& journey) {
    return journey.find<hud::Readout>("readout").text().toStdString();
}

QRect placeOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

} // namespace

TEST_CASE("The readout follows the cursor and playback, in both panes") {
    FpsJourney journey({1280, 720});
    openSlowingApp(journey, true);
    CHECK_FALSE(journey.look("readout"));
    journey.press(Qt::Key_H);
    journey.press(Qt::Key_Home);
    journey.press(Qt::Key_PageDown, 3);
    CHECK(readoutOf(journey) ==
          "MAX FPS 60\nFRAME 5.0 ms\nP95 5.0 ms\nDROP 0.0%\nCPU 20%\nMEM 100 MB");
    CHECK_FALSE(
        placeOf(journey.find("cursorPicture")).intersects(placeOf(journey.find("readout"))));
    CHECK(placeOf(journey.find("sideColumn")).contains(placeOf(journey.find("readout"))));

    // By 7 s, 75 of the last 120 frames are slow, and the higher load has lasted 1 s of 3.
    journey.press(Qt::Key_PageDown, 4);
    const std::string slow =
        "MAX FPS 40\nFRAME 25.0 ms\nP95 25.0 ms\nDROP 62.5%\nCPU 40%\nMEM 110 MB";
    CHECK(readoutOf(journey) == slow);
    journey.press(Qt::CTRL | Qt::Key_3);
    CHECK(readoutOf(journey) == slow);

    journey.press(Qt::Key_Space);
    journey.waitUntil([&] { return journey.view().cursor() == 8s; });
    CHECK_THAT(readoutOf(journey), containsText("DROP 83.3%"));

    journey.click(journey.find("readout"));
    CHECK(readoutOf(journey) == "MAX FPS 40");
    CHECK(journey.view().quarterTurns() == 0);
    journey.press(Qt::Key_H);
    journey.press(Qt::CTRL | Qt::Key_2);
    CHECK_FALSE(journey.look("readout"));
}

TEST_CASE("The readout names frame times as such, and is remembered") {
    FpsJourney journey;
    openSlowingApp(journey, false);
    journey.press(Qt::Key_H);
    journey.restart();
    journey.press(Qt::Key_Home);
    journey.press(Qt::Key_PageDown, 7);
    CHECK(readoutOf(journey) == "FPS 25\nINTERVAL 40.0 ms\nP95 40.0 ms\nCPU 40%\nMEM 110 MB");
}

TEST_CASE("The readout needs no pictures") {
    FpsJourney journey;
    journey.openLog();
    journey.press(Qt::Key_H);
    journey.press(Qt::Key_End);
    CHECK(readoutOf(journey) == "FPS 25\nINTERVAL 40.0 ms\nP95 40.0 ms");
    journey.press(Qt::Key_H);
    CHECK_FALSE(journey.look("readout"));
}

TEST_CASE("The performance HUD times the window, covers no tab and is remembered") {
    FpsJourney journey({1280, 720});
    journey.openLog();
    CHECK_FALSE(journey.look("frameLensHud"));
    journey.press(Qt::CTRL | Qt::Key_H);
    CHECK(journey.look("frameLensHud"));
    journey.restart();
    const auto& hud = journey.find<hud::Hud>("frameLensHud");
    CHECK(placeOf(journey.find("sidebar")).contains(placeOf(hud)));
    CHECK_FALSE(placeOf(journey.find("sessionList")).intersects(placeOf(hud)));
    journey.hoverAt(10);
    journey.waitUntil([&] { return hud.readings().p95Ms.has_value(); });

    journey.press(Qt::CTRL | Qt::Key_H);
    CHECK_FALSE(journey.look("frameLensHud"));
    journey.restart();
    CHECK_FALSE(journey.look("frameLensHud"));
}
