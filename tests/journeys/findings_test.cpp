#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace framelens;
using namespace std::chrono_literals;
using test::FpsJourney;

TEST_CASE_METHOD(FpsJourney, "a finding leads to its place, and follows the selection") {
    openLog(test::frameTimesCsv({{200, 100}, {750, 40}}));
    click(find("tab-summary"));
    CHECK_THAT(textOf("findings"), containsText("looks capped at 25 FPS"));

    click(find("frame_rate_cap"));
    CHECK(view().pane() == "fps");
    CHECK(view().cursor() == 35s);
    CHECK(view().visible().start > 10s);

    press(Qt::Key_F);
    dragOver("fpsTrack", 2, 8);
    click(find("tab-summary"));
    CHECK(look("frame_rate_cap") == nullptr);
    press(Qt::Key_Escape);
    CHECK(look("frame_rate_cap") != nullptr);
}

TEST_CASE_METHOD(FpsJourney, "other tools' figures open from the Summary, and can be copied") {
    openLog(test::frameTimesCsv({{990, 10}, {9, 20}, {1, 120}}));
    click(find("tab-summary"));
    click(find("showOtherTools"));
    CHECK_THAT(textOf("1% low by tool"), containsText("P99 as a rate"));
    CHECK_THAT(textOf("1% low by tool"), containsText("66.7 higher"));

    click(find("Copy for a spreadsheet"));
    CHECK_THAT(QGuiApplication::clipboard()->text().toStdString(),
               containsText("MangoHud 0.8\t1% low\t50\tfps\t1% low\t33.333\t"));
}

TEST_CASE_METHOD(FpsJourney, "the headline parts displayed from presented FPS") {
    std::string log = "Application,ProcessID,SwapChainAddress,MsBetweenPresents,Dropped\n";
    for (int i = 0; i < 200; ++i) {
        log += i % 4 == 0 ? "game.exe,1,0x1,10,1\n" : "game.exe,1,0x1,10,0\n";
    }
    openLog(log);
    CHECK_THAT(textOf("Median FPS"), containsText("75.0 of 100.0 shown"));
}
