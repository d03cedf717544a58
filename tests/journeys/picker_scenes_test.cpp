#include "tests/journeys/picker_driver.h"

#include <QListWidget>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;

namespace {

QPoint rowOf(const QListWidget& list, int row) {
    return list.visualItemRect(list.item(row)).center();
}

} // namespace

TEST_CASE("marking both ends shows the response time and saves it") {
    PickerDriver window;
    window.openNumberedClip();
    window.stepTo(10);
    window.click(window.find("markStart"));
    CHECK(window.scenes().empty());
    window.stepTo(40);
    window.click(window.find("markEnd"));
    CHECK(window.textOf("responseTime") == "1,000");
    CHECK(window.textOf("responseUnit") == "ms ± 33");

    window.restart();
    REQUIRE(window.scenes().size() == 1);
    CHECK(window.textOf("responseTime") == "1,000");
    CHECK(window.numberShownBy("startFrame") == 10);
    CHECK(window.numberShownBy("currentFrame") == 40);
    CHECK(window.numberShownBy("endFrame") == 40);
}

TEST_CASE("a variable frame rate is timed by its timestamps") {
    PickerDriver window;
    window.openNumberedClip(
        {.frames = 5,
         .fps = 50,
         .filter = "setpts='PTS+gte(N,3)*2.98/TB'",
         .output = {"-fps_mode", "passthrough", "-pix_fmt", "yuv420p", "-bf", "0"}});
    window.markScene(2, 3);
    CHECK(window.textOf("responseTime") == "3,000");
    CHECK_THAT(window.textOf("frameResolution"),
               containsText("20 ms apart at the start\nand 3,000 ms"));
}

TEST_CASE("marks move the selected scene until it is finished") {
    PickerDriver window;
    window.openNumberedClip();
    window.markScene(3, 9);
    window.markScene(6, 12);
    REQUIRE(window.scenes().size() == 1);
    CHECK(window.textOf("responseTime") == "200");

    window.press(GENERATE(QKeySequence(Qt::Key_Return), QKeySequence(Qt::Key_Escape),
                          QKeySequence(Qt::CTRL | Qt::Key_N)));
    window.markScene(20, 23);
    REQUIRE(window.scenes().size() == 2);
    CHECK(window.scenes()[1].name == "Scene 2");
    CHECK(window.textOf("responseTime") == "100");

    auto& list = window.find<QListWidget>("sceneList");
    window.click(list, rowOf(list, 0));
    CHECK(window.view().frame() == 6);
    CHECK(window.numberShownBy("endFrame") == 12);
    window.press(Qt::Key_Left);
    window.press(Qt::Key_I);
    CHECK(window.scenes()[0].startFrame == 5);
    CHECK(window.scenes()[1].startFrame == 20);
}

TEST_CASE("an end before its start is refused with the reason") {
    PickerDriver window;
    window.openNumberedClip();
    window.markScene(9, 3);
    CHECK(window.scenes().empty());
    CHECK_THAT(window.textOf("sceneAdvice"), containsText("Frame 3 is before the start (frame 9)"));

    window.markScene(3, 9);
    window.stepTo(20);
    window.press(Qt::Key_I);
    CHECK(window.scenes().at(0).startFrame == 3);
    CHECK_THAT(window.textOf("sceneAdvice"), containsText("Frame 20 is after the end (frame 9)"));
}

TEST_CASE("scenes are renamed in place, never over another, and all of it can be undone") {
    PickerDriver window;
    window.openNumberedClip();
    window.markScene(1, 4);
    window.press(Qt::Key_F2);
    window.type("<b>Login, or so");
    window.press(Qt::Key_Return);
    CHECK(window.scenes().at(0) ==
          Scene{1, 4, "<b>Login, or so", 33'333'333ns, 133'333'333ns, 33'333'333ns});
    CHECK_THAT(window.textOf("Response time"), containsText("<b>Login, or so"));

    window.press(Qt::Key_Return);
    window.markScene(6, 9);
    auto& list = window.find<QListWidget>("sceneList");
    window.doubleClick(list, rowOf(list, 0));
    window.type("Scene 2");
    window.press(Qt::Key_Return);
    REQUIRE(window.scenes().size() == 2);
    CHECK(window.scenes()[0].name == "<b>Login, or so");
    CHECK_THAT(window.textOf("sceneAdvice"), containsText("Another scene is called"));

    window.press(Qt::Key_Delete);
    REQUIRE(window.scenes().size() == 1);
    CHECK(window.scenes()[0].name == "Scene 2");

    window.press(Qt::CTRL | Qt::Key_Z, 3);
    REQUIRE(window.scenes().size() == 1);
    CHECK(window.scenes()[0].name == "Scene 1");
    window.press(Qt::CTRL | Qt::Key_Z);
    CHECK(window.scenes().empty());
    CHECK(list.count() == 0);
}
