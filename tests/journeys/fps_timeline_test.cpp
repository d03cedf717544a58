#include "framelens/store/library.h"
#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "ui/charts/track.h"
#include "ui/theme/theme.h"
#include "ui/widgets/qt_text.h"

#include <QFileDialog>
#include <QImage>
#include <QLineEdit>

using namespace framelens;
using namespace std::chrono_literals;
using test::FpsJourney;
using test::frameTimesCsv;

namespace {

bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

/// How many pixels of that colour are in the track's columns within three pixels of a moment.
int pixelsNear(FpsJourney& journey, const QString& track, double seconds, const QColor& color) {
    const QImage image = journey.row(track).grab().toImage();
    const int middle = journey.pointOf(track, seconds).x();
    int count = 0;
    for (int x = middle - 3; x <= middle + 3; ++x) {
        for (int y = 24; y < image.height(); ++y) { // Under the legend.
            count += image.pixel(x, y) == color.rgb() ? 1 : 0;
        }
    }
    return count;
}

QColor middleOf(QWidget& widget) {
    return widget.grab().toImage().pixelColor(widget.rect().center());
}

} // namespace

TEST_CASE("The wheel zooms about the pointer, and every way of panning pans") {
    FpsJourney journey;
    journey.openLog();
    ui::TimelineRow& track = journey.row("fpsTrack");
    const QPoint pointer = journey.pointOf("fpsTrack", 30);

    journey.wheel(track, pointer, 6);
    const Nanos length = journey.view().visible().length();
    CHECK(length < 20s);
    CHECK(std::abs(journey.pointOf("fpsTrack", 30).x() - pointer.x()) <= 3);

    const auto moveOf = [&](const std::function<void()>& action) {
        const Nanos before = journey.view().visible().start;
        action();
        CHECK(journey.view().visible().length() == length);
        return toSeconds(journey.view().visible().start - before);
    };
    CHECK(moveOf([&] { journey.press(Qt::Key_D); }) > 1);
    CHECK(moveOf([&] { journey.press(Qt::Key_A); }) < -1);
    CHECK(moveOf([&] { journey.wheel(track, pointer, -1, Qt::ShiftModifier); }) > 0.5);
    CHECK(std::abs(moveOf([&] { journey.dragOver("ruler", 30, 33); }) + 3) < 0.1);
    CHECK(std::abs(moveOf([&] {
                       journey.drag(track, journey.pointOf("fpsTrack", 30),
                                    journey.pointOf("fpsTrack", 28), Qt::MiddleButton);
                   }) -
                   2) < 0.1);
    CHECK_FALSE(journey.view().selection());

    journey.press(Qt::Key_W);
    CHECK(journey.view().visible().length() < length);
    journey.press(Qt::Key_F);
    CHECK(journey.view().visible() == TimeRange{0s, 60s});
}

TEST_CASE("The cursor follows the pointer and the keys without plotting again") {
    FpsJourney journey;
    journey.openLog();
    std::string hint;
    const QObject listener;
    QObject::connect(&journey.workbench().status(), &ui::Status::hintChanged, &listener,
                     [&](const QString& text) { hint = text.toStdString(); });
    const auto& track = journey.find<ui::Track>("frameTimeTrack");
    const int plots = track.plotCount();
    REQUIRE(plots > 0);

    journey.hoverAt(50.5);
    CHECK(holds(hint, "40.0 ms"));
    CHECK(holds(hint, "25 fps"));
    journey.press(Qt::Key_Home);
    journey.press(Qt::Key_Right, 3);
    CHECK(journey.view().cursor() == 60ms);
    CHECK(holds(hint, "frame 3 "));
    journey.press(Qt::Key_Left);
    journey.press(Qt::Key_PageDown);
    CHECK(journey.view().cursor() == 1040ms);
    journey.press(Qt::Key_End);
    CHECK(holds(hint, "frame 2,500 "));
    CHECK(track.plotCount() == plots);
}

TEST_CASE("The figures follow a selection, and nothing moves meanwhile") {
    FpsJourney journey({1280, 720});
    journey.openLog();
    CHECK(journey.window().size() == QSize(1280, 720));
    CHECK(journey.figure("Median FPS") == "50.0");
    const QRect before = journey.find("timeline").geometry();

    journey.dragOver("fpsTrack", 55, 45);
    CHECK(journey.isAbout(journey.view().selection(), 45, 55));
    CHECK(journey.figure("Median FPS") == "25.0");
    CHECK(journey.textOf("scopeTitle") == "Selection only");
    CHECK(journey.find("timeline").geometry() == before);

    journey.dragOver("frameTimeTrack", 45, 5);
    CHECK(journey.isAbout(journey.view().selection(), 5, 55));
    CHECK(journey.figure("Median FPS") == "50.0");

    journey.click(journey.row("jankTrack"));
    CHECK_FALSE(journey.view().selection());
    CHECK(journey.textOf("scopeTitle") == "Whole session");
}

TEST_CASE("One slow frame among sixty thousand shows at every zoom") {
    FpsJourney journey;
    journey.openLog(frameTimesCsv({{30'000, 10}, {1, 90}, {30'000, 10}}));
    const QColor red = ui::theme::colors().bad;
    CHECK(pixelsNear(journey, "frameTimeTrack", 200, red) == 0);
    for (int zoom = 0; zoom < 9; ++zoom) {
        journey.press(Qt::Key_F);
        journey.view().zoom(std::pow(0.4, zoom), 300045ms);
        journey.hover(journey.row("ruler"), QPoint(ui::TimelineRow::gutterWidth + 1, 8));
        CAPTURE(zoom);
        CHECK(pixelsNear(journey, "frameTimeTrack", 300.045, red) >
              journey.row("frameTimeTrack").height() / 2);
    }
}

TEST_CASE("The profile and the refresh rate can be chosen, and undone") {
    FpsJourney journey;
    journey.openLog(frameTimesCsv({{500, 20}, {1, 5000}, {500, 20}}));
    const auto timeline = [&] { return journey.session().review().timeline; };
    CHECK_FALSE(journey.look("streamChoice"));
    CHECK(timeline()->idle.empty());

    journey.choose("profileChoice", "App");
    CHECK(timeline()->idle.size() == 1);

    journey.choose("refreshChoice", "120");
    CHECK(timeline()->refresh.hz == 120);
    journey.choose("refreshChoice", "Other");
    journey.type("59,94");
    journey.press(Qt::Key_Return);
    CHECK(timeline()->refresh.hz == 59.94);
    journey.choose("refreshChoice", "Other");
    journey.type("0");
    journey.press(Qt::Key_Return);
    CHECK(timeline()->refresh.hz == 59.94);
    journey.choose("refreshChoice", "Auto");
    CHECK(timeline()->refresh.source == metrics::RefreshSource::Estimate);

    journey.press(Qt::CTRL | Qt::Key_Z, 4);
    CHECK(journey.session().annotations().choices == Choices{});
}

TEST_CASE("Another stream can be chosen") {
    std::string log = "Application,ProcessID,SwapChainAddress,Runtime,Dropped,TimeInSeconds,"
                      "MsBetweenPresents\n";
    for (int i = 1; i <= 500; ++i) {
        const std::string time = std::to_string(i * 20) + "e-3";
        log += "game.exe,1,0x1,DXGI,0," + time + ",20\n";
        log += i % 2 == 0 ? "overlay.exe,2,0x2,DXGI,0," + time + ",40\n" : "";
    }
    FpsJourney journey;
    journey.openLog(log);
    CHECK(journey.figure("Median FPS") == "50.0");
    journey.choose("streamChoice", "overlay");
    CHECK(journey.figure("Median FPS") == "25.0");
}

TEST_CASE("Without pictures the charts have all the room") {
    FpsJourney journey;
    journey.openLog();
    CHECK_FALSE(journey.look("pictureStrip"));
    CHECK_FALSE(journey.look("pictureCaption"));
}

TEST_CASE("A sampled log has an FPS track alone, and says why") {
    std::string log = "os,cpu,gpu,ram,kernel,driver,cpuscheduler\nLinux,CPU,GPU,1,6,Mesa,\n"
                      "fps,frametime,cpu_load,gpu_load,elapsed\n";
    for (int i = 1; i <= 100; ++i) {
        log += "200,5,10,20," + std::to_string(i) + "00000000\n";
    }
    FpsJourney journey;
    journey.openLog(log);
    CHECK(journey.figure("Median FPS") == "200.0");
    CHECK(journey.look("sampledNote"));
    CHECK_FALSE(journey.look("jankTrack"));
    CHECK_FALSE(journey.look("frameTimeTrack"));
    journey.press(Qt::Key_Right);
    CHECK(journey.view().cursor() > 0s);
}

TEST_CASE("The screenshot follows the cursor and rotates") {
    FpsJourney journey;
    journey.folder().write("run/frames.csv", test::twoSpeedLog());
    std::filesystem::create_directory(journey.folder() / "run/screenshots");
    for (const auto& [name, color] : {std::pair{"10000", Qt::red}, {"50000", Qt::blue}}) {
        QImage image(320, 180, QImage::Format_RGB32);
        image.fill(color);
        REQUIRE(
            image.save((journey.folder() / "run/screenshots" / name).c_str() + QString(".png")));
    }
    journey.open(journey.folder() / "run");
    QWidget& picture = journey.find("cursorPicture");

    journey.hoverAt(12);
    CHECK(middleOf(picture).red() > 200);
    CHECK(journey.textOf("pictureCaption") == "Screenshot 2.0 s before the cursor");
    journey.hoverAt(45);
    CHECK(middleOf(picture).blue() > 200);
    CHECK(journey.textOf("pictureCaption") == "Screenshot 5.0 s after the cursor");

    journey.click(picture);
    CHECK(picture.height() > picture.width());
    journey.press(Qt::Key_R);
    CHECK(journey.view().quarterTurns() == 2);
    CHECK(picture.height() < picture.width());
}

TEST_CASE("A video's frames serve as pictures, at the offset that is typed") {
    FpsJourney journey;
    journey.folder().write("run/frames.csv", test::twoSpeedLog());
    test::makeNumberedClip(journey.folder() / "run/screen.mp4");
    journey.open(journey.folder() / "run");
    CHECK(journey.textOf("pictureCaption") == "Video frame at the cursor");

    journey.click(journey.find("videoOffset"));
    journey.press(QKeySequence::SelectAll);
    journey.type("2.5");
    journey.press(Qt::Key_Return);
    CHECK(journey.session().annotations().videoOffset == 2500ms);
    CHECK(journey.textOf("pictureCaption") == "Video frame 2.5 s after the cursor");

    std::filesystem::rename(journey.folder() / "run/screen.mp4", journey.folder() / "moved.mp4");
    journey.restart();
    journey.waitUntil([&] { return journey.session().isOpen(); });
    journey.settle();
    CHECK(journey.textOf("pictureCaption") == "No picture");
    CHECK(holds(journey.find("cursorPicture").toolTip().toStdString(), "screen.mp4"));

    journey.press(Qt::CTRL | Qt::Key_1);
    CHECK_THAT(journey.textOf("relinkBanner"), containsText("moved or deleted"));
    journey.press(Qt::CTRL | Qt::Key_2);
    journey.click(journey.find("relink"));
    auto* dialog = journey.window().findChildren<QFileDialog*>().back();
    dialog->findChild<QLineEdit*>("fileNameEdit")
        ->setText(ui::pathText(journey.folder() / "moved.mp4"));
    static_cast<QDialog*>(dialog)->accept();
    journey.settle();
    CHECK_FALSE(journey.look("relinkBanner"));
    CHECK(journey.textOf("pictureCaption") == "Video frame 2.5 s after the cursor");
}

TEST_CASE("A still video leads to the response time pane") {
    FpsJourney journey;
    journey.open(
        test::makeNumberedClip(journey.folder() / "screen.mp4", {.filter = "drawbox=t=fill"}));
    CHECK_FALSE(journey.look("timeline"));
    journey.press(Qt::Key_Right);
    journey.click(journey.find("openResponseTime"));
    CHECK(journey.view().pane() == "response-time");
}

TEST_CASE("A recording without a frame log is reviewed by the changes of its picture") {
    FpsJourney journey;
    journey.folder().write("play/counters.csv", "time_s,cpu_pct\n0,40\n3,40\n6,40\n");
    // Recorded at 60 FPS; after 4 s only every second frame is new.
    test::makeNumberedClip(
        journey.folder() / "play/screen.mp4",
        {.frames = 361, .fps = 60, .filter = "select='lt(n,240)+not(mod(n,2))',fps=60"});
    journey.drop({journey.folder() / "play"});
    journey.waitUntil([&] { return journey.session().review().timeline != nullptr; });
    CHECK_FALSE(journey.look("fpsPane"));

    journey.click(journey.find("tab-fps"));
    CHECK(journey.figure("Median FPS") == "60.0");
    CHECK_THAT(journey.textOf("warnings"),
               containsText("cannot exceed the recording's rate of 60"));
    CHECK_FALSE(journey.look("videoOffset"));
    journey.dragOver("fpsTrack", 4.3, 5.7);
    CHECK(journey.figure("Median FPS") == "30.0");
    journey.press(Qt::Key_Escape);

    journey.click(journey.find("tab-resources"));
    CHECK_FALSE(journey.look("noCounters"));
    CHECK_THAT(journey.textOf("resourcesPane"), containsText("CPU"));
    // The picture at the cursor has a number that the next video lacks.
    journey.drop({test::makeNumberedClip(journey.folder() / "short.mp4")});
    journey.waitUntil([&] { return journey.session().session().video->index.frameCount() == 48; });
    journey.restart();
    CHECK(journey.workbench().store()->summary(SessionId{1}).metrics.at("median_fps") == 60);
}

TEST_CASE("Figures of under a second come with a warning") {
    FpsJourney journey;
    journey.openLog("frame_time_ms\n20\n20\n40\n");
    CHECK(journey.textOf("scopeDetail") == "80 ms, too short for a sure rate");
}

TEST_CASE("Other tools' figures leave with their session") {
    FpsJourney journey;
    journey.openLog();
    journey.press(Qt::CTRL | Qt::Key_D);
    REQUIRE(journey.look("otherToolsDialog"));
    journey.workbench().store()->remove(journey.session().session().id);
    journey.workbench().library().refresh();
    journey.waitUntil([&] { return !journey.session().isOpen(); });
    CHECK_FALSE(journey.look("otherToolsDialog"));
}
