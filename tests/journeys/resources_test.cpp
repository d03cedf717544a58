#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/window/accessibility.h"
#include "ui/theme/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QLabel>

using namespace framelens;
using namespace std::chrono_literals;
using test::FpsJourney;

namespace {

/// 40 s at 50 FPS and 20% CPU, then 20 s at 25 FPS and 80%.
void openCounters(FpsJourney& journey) {
    std::string counters = "time_s,cpu_pct,memory_mb\n";
    for (int second = 0; second < 60; ++second) {
        counters += std::to_string(second) + (second < 40 ? ",20," : ",80,") +
                    std::to_string(100 + second) + "\n";
    }
    journey.folder().write("level/frames.csv", test::twoSpeedLog());
    journey.open(journey.folder().write("level/counters.csv", counters).parent_path());
    journey.press(Qt::CTRL | Qt::Key_3);
}

/// The columns of a row that have the colour in the top half of the values.
std::vector<int> tallColumns(ui::TimelineRow& row, const QColor& color) {
    const QImage picture = row.grab().toImage();
    std::vector<int> found;
    for (int x = row.plotArea().left(); x < picture.width(); ++x) {
        if (picture.pixelColor(x, picture.height() / 2) == color) {
            found.push_back(x);
        }
    }
    return found;
}

} // namespace

TEST_CASE("Resources follow the cursor and the selection and exclusions") {
    FpsJourney journey;
    openCounters(journey);
    CHECK(journey.figure("CPU") == "40.0");
    CHECK(journey.figure("Memory") == "159");
    journey.hoverAt(45.5);
    CHECK_THAT(journey.textOf("levels"),
               containsText("means of 20 s") && containsText("25.0\n50.0\n25.0") &&
                   containsText("CPU\n%\n80.0\n20.0\n80.0") && containsText("MB\n145"));

    journey.dragOver("track-cpu_pct", 42, 50);
    CHECK(journey.figure("CPU") == "80.0");
    journey.hoverAt(39);
    journey.press(Qt::Key_I);
    journey.press(Qt::Key_End);
    journey.press(Qt::Key_O);
    journey.press(Qt::Key_X);
    journey.press(Qt::Key_Escape);
    CHECK(journey.figure("CPU") == "20.0");
    journey.press(Qt::CTRL | Qt::Key_Z);
    CHECK(journey.figure("CPU") == "40.0");

    journey.press(Qt::Key_W);
    CHECK(journey.row("track-memory_mb").scale().range.length() == 42s);
}

TEST_CASE("Resources remember which counters are chosen") {
    FpsJourney journey;
    openCounters(journey);
    journey.press(Qt::CTRL | Qt::Key_K);
    journey.click(journey.find("show-cpu_pct"), QPoint(8, 8));
    journey.press(Qt::Key_Escape);
    CHECK_FALSE(journey.look("track-cpu_pct"));
    journey.restart();
    journey.waitUntil([&] { return journey.look("track-memory_mb") != nullptr; });
    CHECK_FALSE(journey.look("track-cpu_pct"));
    journey.click(journey.find("chooseCounters"));
    journey.click(journey.find("usualCounters"));
    journey.press(Qt::Key_Escape);
    CHECK(journey.look("track-cpu_pct"));
}

TEST_CASE("Resources say how to get counters when there are none") {
    FpsJourney journey;
    openCounters(journey);
    journey.openLog();
    journey.click(journey.find("tab-resources"));
    CHECK_THAT(journey.textOf("noCounters"), containsText("counters.csv"));
    journey.press(Qt::CTRL | Qt::Key_K);
    CHECK_FALSE(journey.look("counterChooser"));
}

TEST_CASE("Resources and frame times show one odd frame among 400000") {
    std::string log = "frame_time_ms,cpu_pct\n";
    for (int frame = 0; frame < 400'000; ++frame) {
        log += frame == 300'000 ? "95,100\n" : frame % 2 == 0 ? "10,5\n" : "10,6\n";
    }
    FpsJourney journey;
    journey.openLog(log);
    const auto showsOnlyThatFrame = [&](const QString& track, const QColor& color) {
        const std::vector<int> columns = tallColumns(journey.row(track), color);
        REQUIRE_FALSE(columns.empty());
        CHECK(std::abs(columns.front() - journey.pointOf(track, 3000).x()) <= 2);
        CHECK(columns.back() - columns.front() <= 2);
    };
    showsOnlyThatFrame("frameTimeTrack", ui::theme::colors().bad);
    journey.click(journey.find("tab-resources"));
    showsOnlyThatFrame("track-cpu_pct", ui::theme::colors().accent);
}

TEST_CASE("Resources go through the drops, and a bug report has their load") {
    FpsJourney journey;
    openCounters(journey);
    CHECK(journey.look("dropLane"));
    journey.press(Qt::Key_N);
    CHECK(journey.view().visible() == TimeRange{30s, 60s}); // The drop and two margins of 5 s.
    journey.press(Qt::Key_1);
    journey.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    CHECK_THAT(
        QGuiApplication::clipboard()->text().toStdString(),
        containsText("Verdict: Bug") &&
            containsText("Coincides with: CPU peak 80.0% (session mean 40.0%, peak 80.0%)\n"));
    journey.press(Qt::Key_Return);
    CHECK(journey.find("dropNote").hasFocus());
    CHECK(journey.textOf("dropProgress") == "1 of 1 reviewed");
}

TEST_CASE("Resources fit an axis to the time that is not excluded") {
    std::string counters = "time_s,memory_mb\n";
    for (int second = 0; second < 60; ++second) {
        counters += std::to_string(second) + (second < 5     ? ",5000\n"
                                              : second == 30 ? ",90\n"
                                                             : ",10\n");
    }
    FpsJourney journey;
    journey.folder().write("level/frames.csv", test::twoSpeedLog());
    journey.folder().write("level/markers.csv", "name,start_s,end_s,excluded\nLoading,0,10,yes\n");
    journey.open(journey.folder().write("level/counters.csv", counters).parent_path());
    journey.press(Qt::CTRL | Qt::Key_3);
    const std::vector<int> columns =
        tallColumns(journey.row("track-memory_mb"), ui::theme::colors().accent);
    REQUIRE_FALSE(columns.empty());
    CHECK(std::abs(columns.back() - journey.pointOf("track-memory_mb", 31).x()) <= 2);
}

TEST_CASE("Resources of a recording leave out a frame rate that means nothing") {
    const bool isStill = GENERATE(true, false);
    FpsJourney journey;
    const auto clip = journey.folder()
                          .write("run/counters.csv", "time_s,cpu_pct\n0,10\n1,20\n2,60\n3,60\n")
                          .replace_filename("screen.mp4");
    if (isStill) {
        test::makeNumberedClip(clip, {.frames = 91, .filter = "drawbox=c=gray:t=fill"});
    } else {
        test::makeLaunchClip(clip);
    }
    journey.drop({clip.parent_path()});
    journey.press(Qt::CTRL | Qt::Key_3);
    REQUIRE((journey.session().review().timeline == nullptr) == isStill);
    journey.press(Qt::Key_H);
    CHECK_FALSE((journey.look("fpsTrack") || journey.look("readout")));
    journey.press(Qt::Key_Home);
    journey.press(Qt::Key_PageDown);
    CHECK_THAT(journey.textOf("levels"), containsText("%\n20.0") && !containsText("FPS"));
    CHECK_THAT(journey.textOf("statusBar"),
               containsText("Cursor 0:01.000") && !containsText("fps"));
    if (isStill) {
        CHECK(journey.figure("CPU") == "30.0");
        CHECK_THAT(journey.textOf("levels"), containsText("10.0\n60.0") && !containsText("FPS"));
        journey.press(Qt::Key_I);
        journey.press(Qt::Key_X);
        journey.press(Qt::Key_Escape);
        CHECK(journey.figure("CPU") == "10.0");
    }
}

TEST_CASE("Resources: a long name gives way to the levels in a small window") {
    FpsJourney journey({1280, 720});
    journey.folder().write("level/frames.csv", test::twoSpeedLog());
    journey.open(journey.folder()
                     .write("level/counters.csv",
                            "time_s,渲染线程的平均等待时间以及很长的名字 (ms)\n0,1234\n30,5678\n")
                     .parent_path());
    journey.press(Qt::CTRL | Qt::Key_3);
    CHECK_THAT(journey.textOf("levels"), containsText("1,234") && containsText("5,678"));
    for (const QLabel* label : journey.find("levels").findChildren<QLabel*>()) {
        if (label->text().contains(',')) {
            CHECK(label->width() >= label->sizeHint().width());
        }
    }
    CHECK_THAT(test::accessibilityFaults(journey.window()),
               Catch::Matchers::Equals(std::vector<std::string>()));
}
