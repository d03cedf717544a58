#include "framelens/store/library.h"
#include "tests/journeys/picker_driver.h"
#include "ui/picker/scrubber.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using Catch::Matchers::StartsWith;
using Phase = ui::VideoAnalyser::Phase;

namespace {

void checkCurrentFrameIs(PickerDriver& window, FrameNumber frame) {
    CHECK(window.numberShownBy("currentFrame") == frame);
    CHECK_THAT(window.textOf("currentFrame"), StartsWith("Frame " + std::to_string(frame) + "\n"));
}

/// Clicks the moment that an analysis begins, so that it cannot finish first.
void clickWhenAnalysing(PickerDriver& window, const QString& button) {
    auto* once = new QObject(&window.window());
    ui::VideoAnalyser& analyser = window.workbench().analyser();
    QObject::connect(&analyser, &ui::VideoAnalyser::advanced, once, [&, once, button] {
        auto* found = dynamic_cast<QAbstractButton*>(window.look(button));
        if (analyser.phase() == Phase::Running && found) {
            analyser.disconnect(once);
            found->click();
        }
    });
}

void relinkTo(PickerDriver& window, const std::filesystem::path& file) {
    window.click(window.find("relink"));
    auto* dialog = window.window().findChildren<QFileDialog*>().back();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(ui::pathText(file));
    static_cast<QDialog*>(dialog)->accept();
    window.settle();
}

} // namespace

TEST_CASE("the picker shows the frame that it names, forwards and backwards") {
    PickerDriver window;
    window.openNumberedClip();
    for (FrameNumber frame = 0; frame < 48; ++frame) {
        checkCurrentFrameIs(window, frame);
        window.press(Qt::Key_Right);
    }
    for (FrameNumber frame = 47; frame >= 0; --frame) {
        checkCurrentFrameIs(window, frame);
        window.press(Qt::Key_Left);
    }

    window.press(Qt::Key_PageDown);
    checkCurrentFrameIs(window, 30);
    CHECK_THAT(window.textOf("currentFrame"), containsText("1.000 s · 33 ms since the last"));
    window.press(Qt::Key_End);
    window.press(Qt::Key_PageUp);
    checkCurrentFrameIs(window, 17);
    window.click(window.find("Next frame (Right)"));
    checkCurrentFrameIs(window, 18);

    auto& scrubber = window.find<ui::Scrubber>("scrubber");
    window.drag(scrubber, {20, 10}, {static_cast<int>(scrubber.xOf(1350ms)), 10});
    checkCurrentFrameIs(window, 40);
    window.click(window.strip(), window.strip().cellRect(39).center().toPoint());
    checkCurrentFrameIs(window, 39);
}

TEST_CASE("while frames are loading the caption still names the picture on show") {
    PickerDriver window;
    window.openNumberedClip({.frames = 300});
    auto& panel = window.find<ui::FramePanel>("currentFrame");
    window.setSettling(false);
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_PageUp, Qt::Key_Home, Qt::Key_PageDown}) {
        window.press(key);
        window.waitUntil([&] {
            checkCurrentFrameIs(window, *panel.shownFrame());
            return !panel.isLoading();
        });
        checkCurrentFrameIs(window, window.view().frame());
    }
}

TEST_CASE("a folded block shows its length, opens and folds again") {
    PickerDriver window;
    window.openLaunchClip();
    ui::FrameStrip& strip = window.strip();
    REQUIRE(strip.cells().count() == 10);
    CHECK(strip.badgesInView().front().text == "+13");

    window.press(Qt::Key_Right, 3);
    CHECK(strip.badgesInView().front().text == "3 of 13");
    window.press(Qt::SHIFT | Qt::Key_Right, 2);
    CHECK(window.view().frame() == LaunchClip::touch);

    window.click(strip, strip.badgesInView().front().rect.center().toPoint());
    CHECK(strip.cells().count() == 23);
    window.press(Qt::SHIFT | Qt::Key_Left);
    window.press(Qt::Key_B);
    CHECK(strip.cells().count() == 10);

    window.click(window.find("modeAll"));
    CHECK(strip.cells().count() == LaunchClip::frames);
}

TEST_CASE("each mode is analysed once, even across a restart") {
    PickerDriver window;
    window.openLaunchClip();
    CHECK_THAT(window.textOf("statusNotice"), containsText("kept 10 frames of 90"));
    window.click(window.find("modeSsim"));
    window.awaitFolding();
    const std::vector<FrameNumber> starts = window.workbench().analyser().folding()->blockStarts;
    CHECK(std::ranges::count(starts, LaunchClip::touch) == 0);
    CHECK(std::ranges::count(starts, LaunchClip::splash) == 1);
    const int similarCells = window.strip().cells().count();

    // With the file gone, an analysis could only fail.
    std::filesystem::remove(window.folder() / "launch.mp4");
    window.restart();
    CHECK(window.strip().cells().count() == similarCells);
    window.click(window.find("modeChanges"));
    CHECK(window.strip().cells().count() == 10);
    CHECK_FALSE(window.look("analysisCard"));
}

TEST_CASE("only the last of several quick thresholds is analysed") {
    PickerDriver window;
    window.openLaunchClip();
    for (const double threshold : {0.85, 0.8, 0.75}) {
        window.view().setDedup({.threshold = threshold});
    }
    window.settle();
    window.awaitFolding();
    const auto isStored = [&](double threshold) {
        return window.workbench()
            .store()
            ->folding(window.session().session().id, {.threshold = threshold})
            .has_value();
    };
    CHECK(isStored(0.75));
    CHECK_FALSE(isStored(0.8));
    CHECK_FALSE(isStored(0.85));
}

TEST_CASE("after a cancel the picker works unfolded and offers to analyse") {
    PickerDriver window;
    window.openLaunchClip();
    clickWhenAnalysing(window, GENERATE("cancelAnalysis", "cancelWork"));
    window.click(window.find("fullSize"));
    window.waitUntil([&] { return window.workbench().analyser().phase() == Phase::Cancelled; });
    window.settle();
    CHECK(window.strip().cells().count() == LaunchClip::frames);
    window.markScene(LaunchClip::touch, LaunchClip::content);
    CHECK(window.textOf("responseTime") == "1,500");

    window.click(window.find("analyse"));
    CHECK(window.strip().cells().count() < LaunchClip::frames);
    CHECK_FALSE(window.look("analysisCard"));
    CHECK(window.textOf("responseTime") == "1,500");
}

TEST_CASE("every video of a batch is analysed, whichever is open") {
    PickerDriver window;
    window.drop({makeLaunchClip(window.folder() / "a.mp4"),
                 makeNumberedClip(window.folder() / "b.mp4"),
                 makeNumberedClip(window.folder() / "c.mp4", {.frames = 20})});
    REQUIRE(window.workbench().library().sessions().size() == 3);
    for (const SessionSummary& session : window.workbench().library().sessions()) {
        CHECK(window.workbench().store()->folding(session.id, {}));
    }
}

TEST_CASE("a moved video keeps its timings and is relinked") {
    PickerDriver window;
    window.openNumberedClip();
    window.markScene(10, 40);
    const std::filesystem::path moved = window.folder() / "moved.mp4";
    std::filesystem::rename(window.folder() / "numbers.mp4", moved);
    window.restart();
    CHECK_THAT(window.textOf("relinkBanner"), containsText("numbers.mp4"));
    CHECK(window.textOf("responseTime") == "1,000");
    CHECK(window.numberShownBy("startFrame") == 10);
    CHECK(window.numberShownBy("endFrame") == 40);

    relinkTo(window, makeLaunchClip(window.folder() / "other.mp4"));
    CHECK(window.look("relinkBanner"));
    relinkTo(window, moved);
    CHECK_FALSE(window.look("relinkBanner"));
    CHECK(window.session().session().video->path == moved);
    window.click(window.find("Previous frame (Left)"));
    checkCurrentFrameIs(window, 39);
}
