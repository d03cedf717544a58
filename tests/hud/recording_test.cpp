#include "framelens/hud/hud.h"
#include "tests/cli/shell.h"
#include "tests/hud/canvas.h"

#include <QDir>
#include <QEventLoop>
#include <QHBoxLayout>
#include <QTimer>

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

/// Runs `slot` from a real event loop, which then waits for `rest`.
void inLoop(const std::function<void()>& slot, std::chrono::milliseconds rest) {
    QEventLoop loop;
    QTimer::singleShot(0, &loop, [&] {
        slot();
        QTimer::singleShot(rest, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    });
    loop.exec();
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
    QStringList failures;
    QObject::connect(hud, &hud::Hud::recordingFailed, hud,
                     [&](const QString& reason) { failures.push_back(reason); });
    std::filesystem::remove_all("run");
    animate(window, 2);
    waitUntil([&] { return !hud->isRecording(); });
    CHECK_THAT(error(), containsText("cannot be written"));
    CHECK(failures == QStringList{hud->recordingError()});
}

TEST_CASE("A stall is a drop, in a paint or a slot, and a pause before it stays idle") {
    const bool isInSlot = GENERATE(false, true);
    const bool followsPause = GENERATE(false, true);
    CAPTURE(isInSlot, followsPause);
    Shell shell;
    Canvas window;
    hud::Hud* hud = hud::attach(&window, {.resources = false});
    window.open();
    REQUIRE(hud->startRecording("run"));
    animate(window, 20);
    inLoop([] {}, followsPause ? 400ms : 0ms);
    inLoop(
        [&] {
            std::this_thread::sleep_for(isInSlot ? 600ms : 0ms);
            window.draw(isInSlot ? 0ms : 600ms);
        },
        0ms);
    animate(window, 20);
    hud->stopRecording();

    const auto session = shell.ask({"analyze", "run"});
    const std::string warnings = session["warnings"].dump();
    CAPTURE(warnings);
    CHECK(session["metrics"]["draw_ms_max"] >= 600);
    CHECK_FALSE(session["drops"].empty());
    CHECK(session["idle"].size() == (followsPause ? 1 : 0));
    CHECK(session["metrics"]["frames"] == (followsPause ? 41 : 40));
    CHECK((warnings.find("1 frame that the window did not") != std::string::npos) == followsPause);
    if (isInSlot) {
        CHECK_THAT(warnings, containsText("blocked event loop"));
    }
}

TEST_CASE("Waiting, and a block that no frame follows, are idle time") {
    Shell shell;
    Canvas window;
    hud::Hud* hud = hud::attach(&window, {.resources = false});
    window.open();
    REQUIRE(hud->startRecording("run"));
    animate(window, 3);
    inLoop([] { std::this_thread::sleep_for(600ms); }, 600ms);
    animate(window, 3);
    hud->stopRecording();
    const auto session = shell.ask({"analyze", "run"});
    CHECK(session["idle"].size() == 1);
    CHECK(session["metrics"]["draw_ms_max"] < 600);
    CHECK(session["metrics"]["frames"] == 5);
}

TEST_CASE("A HUD in another window stops with the one it measures, and is no frame of its host") {
    Shell shell;
    Canvas window;
    Canvas host;
    hud::Hud* hud = hud::attach(&window, {.placement = hud::Placement::Embedded});
    (new QHBoxLayout(&host))->addWidget(hud);
    host.open();
    window.open();
    const hud::Hud* hostHud = hud::attach(&host, {.resources = false});
    REQUIRE(hud->startRecording("run"));
    animate(window, 40);
    CHECK_FALSE(hostHud->readings().frameMs);

    window.hide();
    CHECK(std::ranges::none_of(hud->findChildren<QTimer*>(), &QTimer::isActive));
    hud->setShowsPresentedFps(true);
    CHECK(hud->showsPresentedFps());
    CHECK(hud->text().startsWith("FPS"));
    window.open();
    animate(window, 3);
    hud->stopRecording();
    CHECK(shell.ask({"analyze", "run"})["lost"].size() == 1);
}
