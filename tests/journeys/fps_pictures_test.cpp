#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "ui/session/fps/refresh_lane.h"
#include "ui/session/pictures/cursor_picture.h"
#include "ui/session/pictures/picture_strip.h"

#include <QImage>

#include <set>

using namespace framelens;
using namespace std::chrono_literals;
using test::FpsJourney;

namespace {

/// Two seconds of frames, and a video of 48 numbered frames at 25 FPS.
void openWithVideo(FpsJourney& journey) {
    journey.folder().write("run/frames.csv", test::frameTimesCsv({{100, 20}}));
    test::makeNumberedClip(journey.folder() / "run/screen.mp4", {.fps = 25});
    journey.open(journey.folder() / "run");
}

FrameNumber frameOnShow(FpsJourney& journey) {
    const QImage image =
        journey.find("cursorPicture").grab().toImage().convertToFormat(QImage::Format_RGB32);
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
    return test::numberIn(
        {{image.width(), image.height()}, {pixels, pixels + image.sizeInBytes() / 4}});
}

} // namespace

TEST_CASE("Playing moves the cursor and the view, and the picture is always the cursor's") {
    FpsJourney journey;
    openWithVideo(journey);
    journey.press(Qt::Key_W, 4);
    const ui::SessionPlayer& player = journey.find<ui::CursorPicture>("cursorPicture").player();
    std::set<FrameNumber> seen;
    journey.setSettling(false);
    journey.press(Qt::Key_Space);
    journey.hoverAt(0.3);
    REQUIRE(player.isPlaying());
    journey.waitUntil([&] {
        const Nanos cursor = journey.view().cursor();
        CHECK(frameOnShow(journey) == std::min<std::int64_t>(cursor / 40ms, 47));
        CHECK(journey.view().visible().end >= cursor);
        seen.insert(frameOnShow(journey));
        return !player.isPlaying();
    });
    CHECK(journey.view().cursor() == 2s);
    CHECK(seen.size() > 5);

    journey.press(Qt::Key_BracketLeft, 3);
    journey.press(Qt::Key_Space);
    CHECK(player.slowdown() == 8);
    CHECK(journey.view().cursor() < 2s);
    journey.press(Qt::Key_PageDown);
    CHECK_FALSE(player.isPlaying());
    journey.press(Qt::Key_Space);
    journey.click(journey.find("tab-summary"));
    CHECK_FALSE(player.isPlaying());
}

TEST_CASE("One event lines the video up, and that can be nudged and undone") {
    FpsJourney journey;
    openWithVideo(journey);
    CHECK_THAT(journey.textOf("sessionSubtitle"), containsText("video not lined up"));
    journey.press(Qt::Key_PageDown);
    REQUIRE(frameOnShow(journey) == 25);

    journey.press(Qt::Key_L);
    journey.press(Qt::Key_Right, 5);
    journey.press(Qt::Key_Return);
    CHECK(journey.session().annotations().videoOffset == -200ms);
    CHECK(frameOnShow(journey) == 30);
    CHECK_THAT(journey.textOf("sessionSubtitle"), containsText("video lined up by eye"));

    journey.press(Qt::CTRL | Qt::Key_Right);
    CHECK(frameOnShow(journey) == 29);
    journey.press(Qt::CTRL | Qt::Key_Z, 2);
    CHECK(frameOnShow(journey) == 25);
    CHECK(journey.session().annotations().videoAlignment == VideoAlignment::Assumed);
}

TEST_CASE("A still screen takes one slot in the strip") {
    FpsJourney journey;
    journey.folder().write("run/frames.csv", test::twoSpeedLog());
    std::filesystem::create_directory(journey.folder() / "run/screenshots");
    for (int second = 0; second < 60; ++second) {
        QImage image(64, 36, QImage::Format_RGB32);
        image.fill(second < 40 ? Qt::red : Qt::blue);
        REQUIRE(image.save((journey.folder() / "run/screenshots").c_str() +
                           QString("/ms_%1.png").arg(second * 1000)));
    }
    journey.open(journey.folder() / "run");
    auto& strip = journey.find<ui::PictureStrip>("pictureStrip");
    const auto pictures = [&] {
        strip.grab();
        journey.settle();
        strip.grab();
        return std::ranges::count_if(strip.slotPictures(),
                                     [](const auto& picture) { return picture.has_value(); });
    };
    CHECK(pictures() == 2);
    journey.press(Qt::Key_U);
    CHECK(pictures() > 6);
}

TEST_CASE("The line under the title says what was measured, and a warning leads to its place") {
    FpsJourney journey;
    std::string dumps = "$ dumpsys SurfaceFlinger --latency 'Game#4'\n";
    std::int64_t time = 400'000'000'000'000;
    for (const std::int64_t period : {10'000'000, 40'000'000, 20'000'000}) {
        dumps += std::to_string(period) + "\n";
        time += period == 20'000'000 ? 10'000'000'000 : 0;
        for (int i = 0; i < 101; ++i) {
            dumps += "1\t" + std::to_string(time += period) + "\t1\n";
        }
    }
    journey.folder().write("run/dumps.txt", dumps);
    journey.folder().write("run/session.json", R"({"device": "Phone", "version": "1.2"})");
    journey.open(journey.folder() / "run");
    // Lost are 10.02 s of 17.06, from 5.04 s.
    CHECK_THAT(journey.textOf("sessionSubtitle"),
               containsText("Phone · 25, 50, 100 Hz · 41.2% captured") &&
                   containsText("Game#4 · build 1.2"));
    CHECK(journey.find<ui::RefreshLane>("refreshLane").bands().size() == 3);

    journey.click(journey.find("warning-1"));
    CHECK(journey.view().cursor() == 10'050ms);
}
