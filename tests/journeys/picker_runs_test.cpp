#include "framelens/app/scene_file.h"
#include "framelens/store/library.h"
#include "tests/journeys/picker_driver.h"
#include "tests/support/window/accessibility.h"
#include "tests/support/window/menu_tour.h"
#include "ui/picker/runs/run_plot.h"
#include "ui/picker/viewing/area_overlay.h"
#include "ui/state/pane.h"
#include "ui/widgets/qt_text.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>

using namespace framelens;
using namespace framelens::test;

namespace {

using Rows = std::vector<std::string>;

class BatchDriver : public PickerDriver {
public:
    BatchDriver() : m_launch(makeLaunchClip(folder() / "launch.mp4")) {}

    /// Launches of 1,500, 1,800 and 1,200 ms in one folder; one of 2,100 ms and a still screen in
    /// another.
    void dropBatch() {
        const std::filesystem::path older = folder() / "1.9";
        const std::filesystem::path newer = folder() / "1.10";
        std::filesystem::create_directory(older);
        std::filesystem::create_directory(newer);
        retime("1", older / "a.mp4");
        retime("1.2", older / "b.mp4");
        retime("0.8", older / "c.mp4");
        retime("1.4", newer / "d.mp4");
        runFfmpeg({"-i", m_launch, "-frames:v", "12", newer / "still.mp4"});
        drop({older, newer});
        openRecording("a");
    }

    void dropTwoLaunches() {
        runFfmpeg({"-stream_loop", "1", "-i", m_launch, "-c", "copy", folder() / "twice.mp4"});
        drop({folder() / "twice.mp4"});
    }

    void findLaunchInAllRuns() {
        press(Qt::Key_F2);
        type("Launch");
        press(Qt::Key_Return);
        click(find("findInAllRuns"));
    }

    void openRecording(const std::string& name) {
        session().open(stored(name).id);
        settle();
    }

    SessionSummary stored(const std::string& name) {
        const std::vector<SessionSummary> sessions = workbench().store()->list();
        const auto found = std::ranges::find(
            sessions, name, [](const SessionSummary& each) { return each.labels.name; });
        REQUIRE(found != sessions.end());
        return *found;
    }

    Rows rows() {
        const auto& list = find<QListWidget>("runList");
        Rows titles;
        for (int row = 0; row < list.count(); ++row) {
            titles.push_back(list.item(row)->text().toStdString());
        }
        return titles;
    }

    void clickRun(const QString& title) {
        auto& list = find<QListWidget>("runList");
        click(list, list.visualItemRect(list.findItems(title, Qt::MatchExactly).at(0)).center());
    }

    /// With ordinary spaces.
    std::string said(const QString& name) {
        return ui::toQt(textOf(name)).replace(QChar::Nbsp, ' ').toStdString();
    }

    void answerDialog(ui::Command command, const QString& dialog, const QString& text) {
        find<ui::Pane>("responseTimePane").run(command);
        waitUntil([&] { return find(dialog).isActiveWindow(); });
        find(dialog).findChild<QLineEdit*>()->setText(text);
        press(Qt::Key_Return);
    }

    void openSheet() {
        press(Qt::SHIFT | Qt::Key_V);
        waitUntil([&] { return find("runSheet").isActiveWindow(); });
    }

    const std::string& openName() { return session().annotations().labels.name; }

private:
    void retime(const std::string& factor, const std::filesystem::path& file) {
        runFfmpeg({"-itsscale", factor, "-i", m_launch, "-c", "copy", file});
    }

    std::filesystem::path m_launch;
};

} // namespace

TEST_CASE("runs: a batch is proposed, found from one pick, and reviewed with the keys") {
    BatchDriver window;
    window.dropBatch();
    for (const char* name : {"a", "b", "c", "d"}) {
        REQUIRE(window.stored(name).scenes.size() == 1);
        CHECK(window.stored(name).scenes[0].status == SceneStatus::Proposed);
    }
    CHECK(window.textOf("responseTime") == "1,500");
    CHECK(window.textOf("sceneDetails") == "First change 200 ms");
    CHECK(window.textOf("sceneStatus") == "Proposed, high confidence");

    window.findLaunchInAllRuns();
    CHECK(window.textOf("statusNotice") == "Found “Launch” in 4 of 5 recordings; not found in 1.");
    CHECK(window.said("reviewProgress") == "1 of 5 confirmed · 1 missing");
    CHECK_THAT(window.said("runStatistics"),
               containsText("1.9 · 3 runs\nmedian 1,500 ms\nP90 1,800 · range 1,200–1,800 · 2 only "
                            "proposed\n1.10 · 1 run\nmedian 2,100 ms"));
    const Rows order = window.rows();
    CHECK(order.front() == "1.10 · still");

    CHECK(window.find("responseTimePane").hasFocus());
    window.press(Qt::Key_Return);
    CHECK(window.openName() == "still");
    CHECK_THAT(window.textOf("sceneStatus"), containsText("Not found"));
    window.press(Qt::Key_X);
    window.press(Qt::Key_Up);
    window.press(Qt::Key_Return);
    CHECK(window.textOf("sceneStatus") == "Excluded: clip ends early");
    CHECK(window.textOf("responseTime") == "–");

    for (int run = 0; run < 4; ++run) {
        window.press(Qt::Key_Return); // Each waits for its pictures, as Enter demands.
    }
    CHECK(window.said("reviewProgress") == "All done · 4 of 4 confirmed · 1 excluded");
    CHECK(window.rows() == order);

    window.clickRun("1.9 · b");
    CHECK(window.view().frame() == LaunchClip::touch);
    window.stepTo(LaunchClip::blank);
    window.press(Qt::Key_O);
    CHECK(window.textOf("responseTime") == "1,200");
    window.clickRun("1.9 · c");
    window.press(Qt::Key_X);
    window.type("No signal");
    window.press(Qt::Key_Return);
    CHECK_THAT(window.said("runStatistics"), containsText("1.9 · 2 runs\nmedian 1,350 ms"));

    const std::vector<SessionSummary> reviewed = window.workbench().store()->list();
    window.press(Qt::Key_P);
    window.clickRun("1.9 · a");
    window.press(Qt::CTRL | Qt::Key_L);
    window.restart();
    CHECK(window.workbench().store()->list() == reviewed);
    window.openRecording("c");
    CHECK(window.textOf("sceneStatus") == "Excluded: No signal");
    window.press(Qt::Key_X);
    CHECK(window.textOf("sceneStatus") == "Confirmed");
    window.press(Qt::CTRL | Qt::Key_Z);
    CHECK(window.textOf("sceneStatus") == "Excluded: No signal");
}

TEST_CASE("runs: the sheet shows every run in run order, and opens the one chosen") {
    BatchDriver window;
    window.dropBatch();
    window.findLaunchInAllRuns();
    window.openSheet();
    CHECK(accessibilityFaults(window.find("runSheet")).empty());
    window.click(window.find("copyRuns"));
    CHECK(QGuiApplication::clipboard()->text().toStdString() ==
          "Version\tRecording\tScene\tResponse time (ms)\tStatus\n"
          "1.9\ta\tLaunch\t1500\tConfirmed\n"
          "1.9\tb\tLaunch\t1800\tProposed, high confidence\n"
          "1.9\tc\tLaunch\t1200\tProposed, high confidence\n"
          "1.10\td\tLaunch\t2100\tProposed, high confidence\n"
          "1.10\tstill\t\t\tMissing\n");

    auto& plot = window.find<ui::RunPlot>("runPlot");
    const std::vector<QPointF> points = plot.points();
    REQUIRE(points.size() == 5);
    CHECK(std::ranges::is_sorted(points, {}, &QPointF::x));
    const double per300Ms = points[0].y() - points[1].y();
    CHECK(per300Ms > 0);
    CHECK(points[2].y() - points[3].y() == Approx(3 * per300Ms).epsilon(0.01));
    CHECK(points[4].y() > points[2].y());
    window.click(plot, points[1].toPoint());
    CHECK_FALSE(window.look("runSheet"));
    CHECK(window.openName() == "b");

    window.waitUntil([&] { return window.window().isActiveWindow(); });
    window.openSheet();
    window.press(Qt::Key_Right, 2);
    window.press(Qt::Key_Return);
    CHECK(window.openName() == "d");
    CHECK(window.textOf("responseTime") == "2,100");
    CHECK(window.scenes().at(0).status == SceneStatus::Proposed);
}

TEST_CASE("runs: a scene is saved for the command line with its latest edit") {
    BatchDriver window;
    window.drop({window.folder() / "launch.mp4"});
    window.stepTo(LaunchClip::blank);
    window.press(Qt::Key_O);
    choose(window.window(), "Save this scene for the command line…");
    window.waitUntil([&] { return window.find("QFileDialog").isActiveWindow(); });
    const std::filesystem::path file = window.folder() / "cold.framelens";
    window.find("QFileDialog").findChild<QLineEdit*>()->setText(ui::pathText(file));
    window.press(Qt::Key_Return);
    CHECK_THAT(window.textOf("statusNotice"), containsText("--like \"cold.framelens:Scene 1\""));

    const app::SceneFile saved = app::openSceneFile(file, "Scene 1");
    const app::FileFindings found = app::findScenesInFile(
        window.folder() / "launch.mp4", {.like = saved.scene}, saved.library.get());
    CHECK(found.scenes.at(0).endFrame == LaunchClip::blank);
}

TEST_CASE("runs: on a small screen the list gives way to the reasons for excluding") {
    BatchDriver window;
    window.dropBatch();
    window.findLaunchInAllRuns();
    window.clickRun("1.9 · b");
    window.window().resize(1280, 680);
    window.press(Qt::Key_X);
    for (const char* name : {"exclusionReason", "advert"}) {
        const QWidget& control = window.find(name);
        CHECK(control.height() >= control.sizeHint().height());
    }
    window.press(Qt::Key_Escape);
    CHECK(window.find("responseTimePane").hasFocus());
}

TEST_CASE("runs: a run whose video has gone is reviewed by its thumbnails") {
    BatchDriver window;
    window.dropBatch();
    window.findLaunchInAllRuns();
    std::filesystem::remove(window.folder() / "1.9" / "b.mp4");
    window.press(Qt::Key_L); // Neither the strip nor the list of scenes is there to load them.
    for (int run = 0; run < 5 && window.openName() != "b"; ++run) {
        window.press(Qt::Key_N);
    }
    window.waitUntil([&] { return window.look("relinkBanner") != nullptr; });
    window.settle();
    CHECK_FALSE(window.find<ui::FramePanel>("startFrame").shownPicture().isNull());
    CHECK_FALSE(window.find<ui::FramePanel>("endFrame").shownPicture().isNull());
}

TEST_CASE("runs: relinking one video relinks those that moved with it") {
    BatchDriver window;
    window.dropBatch();
    const std::filesystem::path moved = window.folder() / "archive";
    std::filesystem::create_directory(moved);
    for (const char* version : {"1.9", "1.10"}) {
        std::filesystem::rename(window.folder() / version, moved / version);
    }
    std::filesystem::rename(moved / "1.10/still.mp4", moved / "1.9/c.mp4");
    window.answerDialog(ui::Command::RelinkVideo, "QFileDialog", ui::pathText(moved / "1.9/a.mp4"));
    CHECK(window.textOf("statusNotice") ==
          "The video is relinked, and 2 others that moved with it.");
    window.openRecording("d");
    CHECK(window.session().session().video->path == moved / "1.10/d.mp4");
    window.openRecording("c");
    CHECK(window.look("relinkBanner"));
}

TEST_CASE("runs: Tab reaches the list, where the arrows open runs and Enter still accepts") {
    BatchDriver window;
    window.dropBatch();
    window.findLaunchInAllRuns();
    CHECK(accessibilityFaults(window.window()).empty());
    for (int tab = 0; tab < 60 && !window.find("runList").hasFocus(); ++tab) {
        window.press(Qt::Key_Tab);
    }
    REQUIRE(window.rows().back() == "1.9 · a");
    window.press(Qt::Key_Up);
    const std::string name = window.openName();
    CHECK(window.rows().at(3).ends_with(name));
    window.press(Qt::Key_Return);
    CHECK(window.stored(name).scenes.at(0).status == SceneStatus::Confirmed);
}

TEST_CASE("runs: accepting is undone even after it has moved on") {
    BatchDriver window;
    window.dropBatch();
    window.press(Qt::Key_Return);
    const std::string second = window.openName();
    CHECK(second != "a");
    window.press(Qt::Key_Return);
    CHECK(window.stored(second).scenes.at(0).status == SceneStatus::Confirmed);

    window.press(Qt::CTRL | Qt::Key_Z);
    CHECK(window.openName() == second);
    window.press(Qt::CTRL | Qt::Key_Z);
    CHECK(window.openName() == "a");
    CHECK(window.stored(second).scenes.at(0).status == SceneStatus::Proposed);
    CHECK(window.stored("a").scenes.at(0).status == SceneStatus::Proposed);
    CHECK_FALSE(window.session().undoStack().canUndo());
}

TEST_CASE("runs: accepting does not lead into an unrelated video") {
    BatchDriver window;
    window.drop({window.folder() / "launch.mp4"});
    window.dropTwoLaunches();
    window.openRecording("launch");
    window.press(Qt::Key_Return);
    CHECK(window.openName() == "launch");
    CHECK(window.textOf("sceneStatus") == "Confirmed");
}

TEST_CASE("runs: ignoring an area that never settles proposes again") {
    BatchDriver window;
    runFfmpeg({"-i", window.folder() / "launch.mp4", "-f", "lavfi", "-i",
               "nullsrc=s=24x24:r=30,geq=random(1)*255:128:128", "-filter_complex",
               "overlay=110:220:shortest=1", window.folder() / "badge.mp4"});
    window.drop({window.folder() / "badge.mp4"});
    CHECK_THAT(window.textOf("sceneStatus"), containsText("Check: "));
    window.click(window.find("showRuns"));
    CHECK(window.said("reviewProgress") == "0 of 1 confirmed · 1 to check");

    auto& overlay = window.find<ui::AreaOverlay>("areaOverlay");
    REQUIRE(overlay.shapes().size() == 1);
    window.click(overlay, overlay.shapes().front().tag.center().toPoint());
    window.waitUntil([&] { return window.textOf("sceneStatus") == "Proposed, high confidence"; });
    CHECK(window.textOf("responseTime") == "1,500");
}

TEST_CASE("runs: a scene marked where it was not found takes its name") {
    BatchDriver window;
    window.dropBatch();
    window.findLaunchInAllRuns();
    window.press(Qt::Key_N);
    REQUIRE(window.openName() == "still");
    window.press(Qt::Key_X);
    window.press(Qt::Key_Return);
    window.press(Qt::Key_X);
    CHECK(window.scenes().empty());

    window.markScene(2, 8);
    CHECK(window.scenes().at(0).name == "Launch");
    CHECK(window.said("reviewProgress") == "2 of 5 confirmed");
    window.press(Qt::SHIFT | Qt::Key_N);
    CHECK(window.openName() == "a");

    window.click(window.find("showScenes"));
    window.openRecording("still");
    window.press(Qt::Key_Delete);
    CHECK_THAT(window.find("sceneList").accessibleDescription().toStdString(),
               containsText("Nothing is proposed."));
}

TEST_CASE("runs: marks correct the proposal that they are near, and leave others alone") {
    BatchDriver window;
    window.dropTwoLaunches();
    const std::vector<Scene> proposed = window.scenes();
    REQUIRE(proposed.size() >= 2);

    window.press(Qt::Key_End);
    window.press(Qt::Key_O);
    CHECK_THAT(window.textOf("sceneAdvice"), containsText("would take in"));
    window.markScene(170, 175);
    REQUIRE(window.scenes().size() == proposed.size() + 1);
    CHECK(std::ranges::includes(window.scenes(), proposed));

    auto& list = window.find<QListWidget>("sceneList");
    window.click(list, list.visualItemRect(list.item(0)).center());
    window.press(Qt::Key_Left);
    window.press(Qt::Key_I);
    CHECK(window.scenes()[0].startFrame == LaunchClip::touch - 1);
    CHECK(window.textOf("sceneStatus") == "Confirmed");
    CHECK(window.textOf("sceneDetails") == "First change 233 ms");

    window.findLaunchInAllRuns();
    CHECK(window.rows().size() == 2);
    window.press(Qt::Key_Return);
    CHECK_THAT(window.textOf("Response time"), containsText("Launch #2"));
}

TEST_CASE("runs: a capture rate rescales the times, and proposals keep their names") {
    BatchDriver window;
    window.dropBatch();
    window.findLaunchInAllRuns();
    window.clickRun("1.9 · b");
    window.answerDialog(ui::Command::SetCaptureRate, "captureRate", "50");
    window.waitUntil([&] { return window.textOf("statusNotice").starts_with("Proposed 1"); });
    window.settle();
    CHECK(window.scenes().at(0).name == "Launch");
    CHECK(window.textOf("responseTime") == "900");
    CHECK(window.textOf("responseUnit") == "ms ± 20");
    CHECK_THAT(window.textOf("sessionSubtitle"), containsText("slow motion 2×"));

    window.answerDialog(ui::Command::SetCaptureRate, "captureRate", GENERATE("fast", "-1"));
    CHECK(window.look("problems"));
    CHECK(window.textOf("responseTime") == "900");
}

TEST_CASE("runs: scenes are found from a picture of their end") {
    BatchDriver window;
    window.dropBatch();
    const std::filesystem::path picture = window.folder() / "Home.png";
    runFfmpeg({"-ss", "2.5", "-i", window.folder() / "launch.mp4", "-frames:v", "1", picture});
    window.answerDialog(ui::Command::FindByEndImage, "QFileDialog", ui::pathText(picture));
    CHECK(window.said("reviewProgress") == "0 of 5 confirmed · 1 missing");
    CHECK(window.stored("d").scenes.at(0).name == "Home");
    CHECK(window.stored("d").scenes.at(0).endFrame == LaunchClip::content);
}

TEST_CASE("runs: a cancelled search changes nothing more") {
    BatchDriver window;
    window.dropBatch();
    window.press(Qt::Key_F2);
    window.type("Launch");
    window.press(Qt::Key_Return);
    window.setSettling(false);
    window.find<ui::Pane>("responseTimePane").run(ui::Command::ApplyToAll);
    window.find<QAbstractButton>("cancelSearch").click();
    window.settle();
    CHECK_THAT(window.textOf("statusNotice"), containsText("Search cancelled."));
    CHECK(window.stored("d").scenes.at(0).name != "Launch");
    CHECK(window.look("findInAllRuns"));
}

TEST_CASE("runs: Enter cannot accept a proposal before its pictures are there") {
    BatchDriver window;
    window.dropBatch();
    const auto& pane = window.find<ui::Pane>("responseTimePane");
    std::optional<bool> couldAtOnce;
    const QObject listener;
    QObject::connect(&window.session(), &ui::SessionState::sessionChanged, &listener,
                     [&] { couldAtOnce = pane.can(ui::Command::Save); });
    window.openRecording("b");
    CHECK(couldAtOnce == false);
    CHECK(pane.can(ui::Command::Save));
}
