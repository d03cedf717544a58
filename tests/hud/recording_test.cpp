#include "framelens/hud/hud.h"
#include "tests/cli/shell.h"
#include "tests/hud/canvas.h"

#include <QDir>

using namespace framelens;
using namespace std::chrono_literals;
using test::Canvas;
using test::Shell;
using test::waitUntil;

namespace {

void animate(Canvas& canvas, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        std::this_thread::sleep_for(20ms);
        canvas.draw();
        QCoreApplication::processEvents();
    }
}

QStringList screenshots() {
    return QDir("run/screenshots").entryList({"*.png"});
}

std::ptrdiff_t frameRows() {
    return std::ranges::count(test::readFile("run/frames.csv"), '\n') - 1;
}

} // namespace

TEST_CASE("A recording opens with its injected stalls as the worst drops") {
    Shell shell;
    Canvas window;
    hud::Hud* hud = hud::attach(&window, {.resourceInterval = 100ms});
    window.open();
    waitUntil([&] { return hud->readings().memoryMb && hud->readings().frameMs; });
    REQUIRE(hud->startRecording("run"));

    // When each stall was half over, in seconds from the first frame.
    std::vector<double> stallTimes;
    window.draw();
    const auto start = std::chrono::steady_clock::now();
    for (const auto stall : {600ms, 900ms}) {
        animate(window, 32);
        stallTimes.push_back(
            std::chrono::duration<double>(std::chrono::steady_clock::now() + stall / 2 - start)
                .count());
        window.draw(stall);
    }
    animate(window, 32);
    hud->stopRecording();
    CHECK(hud->recordingError().isEmpty());

    const auto session = shell.ask({"analyze", "run"});
    CAPTURE(session["drops"].dump());
    CHECK(session["warnings"].dump() == "[]");
    CHECK(session["profile"] == "app");
    CHECK(frameRows() == 1 + 3 * 32 + 2); // No screenshot and no repaint of the HUD is among them.
    CHECK(session["metrics"]["draw_ms_max"] >= 900);
    CHECK(session["screenshots"] >= 2);
    CHECK(session["resources"].size() >= 2);

    // A busy machine adds drops of its own, and may join the two stalls into one.
    std::size_t found = 0;
    for (const auto& drop : session["drops"]) {
        const auto held = std::ranges::count_if(stallTimes, [&](double time) {
            return drop["start_s"] < time && time < drop["end_s"];
        });
        CHECK((held > 0 || found == stallTimes.size()));
        found += held;
    }
    CHECK(found == stallTimes.size());
}

TEST_CASE("A recording is written as it goes, with screenshots that cost no painting") {
    Shell shell;
    auto window = std::make_unique<Canvas>();
    window->colour = Qt::green;
    hud::Hud* hud = hud::attach(window.get(), {.resources = false});
    window->open();
    waitUntil([&] { return hud->readings().frameMs.has_value(); });
    REQUIRE(hud->startRecording("run"));
    animate(*window, 3);
    const int paints = window->paints;
    waitUntil([] { return !screenshots().empty() && frameRows() == 3; });
    CHECK(window->paints == paints);
    CHECK(shell.ask({"analyze", "run"})["metrics"]["frames"] == 2);

    const QImage picture("run/screenshots/" + screenshots().front());
    CHECK(picture.size() == window->size());
    CHECK(picture.pixelColor(hud->geometry().center()) == Qt::green);

    // Time that the HUD did not see is lost, and destroying the window loses nothing.
    hud->hide();
    animate(*window, 2);
    hud->show();
    QCoreApplication::processEvents();
    animate(*window, 3);
    window.reset();
    const auto session = shell.ask({"analyze", "run"});
    CHECK(session["lost"].size() == 1);
    CHECK(session["metrics"]["frames"] == 4);
}

TEST_CASE("A recording that fails says why, and overwrites nothing") {
    Shell shell;
    Canvas window;
    hud::Hud* hud = hud::attach(&window);
    window.open();
    const auto error = [&] { return hud->recordingError().toStdString(); };

    shell.folder.write("old/frames.csv", "mine");
    CHECK_FALSE(hud->startRecording("old"));
    CHECK_THAT(error(), containsText("old is not empty"));
    CHECK(test::readFile("old/frames.csv") == "mine");
    CHECK_FALSE(hud->startRecording("old/frames.csv/run"));
    CHECK_THAT(error(), containsText("cannot be made"));
    CHECK_FALSE(hud->startRecording(""));
    CHECK_FALSE(hud->isRecording());

    REQUIRE(hud->startRecording("still"));
    CHECK_FALSE(hud->startRecording("second"));
    hud->stopRecording();
    CHECK_THAT(error(), containsText("fewer than two frames"));

    REQUIRE(hud->startRecording("run"));
    CHECK(error().empty());
    std::filesystem::remove_all("run");
    animate(window, 2);
    waitUntil([&] { return !hud->isRecording(); });
    CHECK_THAT(error(), containsText("cannot be written"));
}
