#include "framelens/app/bundle.h"
#include "framelens/app/edit.h"
#include "framelens/app/import.h"
#include "framelens/app/video.h"
#include "framelens/core/files.h"
#include "framelens/media/picture_codec.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/window/window_driver.h"
#include "ui/library/session_list.h"
#include "ui/state/pane.h"
#include "ui/widgets/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>
#include <SQLiteCpp/Database.h>

using namespace framelens;
using namespace std::chrono_literals;
using test::LaunchClip;
using test::WindowDriver;

namespace {

/// 20 s at 25 FPS, then 40 s at `fps`.
std::filesystem::path writeCapture(WindowDriver& driver, const std::string& name, int fps = 50) {
    std::string text = "frame_time_ms\n";
    for (int frame = 0; frame < 500 + 40 * fps; ++frame) {
        text += frame < 500 ? "40\n" : std::to_string(1000 / fps) + "\n";
    }
    return driver.folder().write(name, text);
}

void clickSession(WindowDriver& driver, const QString& title, Qt::KeyboardModifiers held = {}) {
    auto& list = driver.find<ui::SessionList>("sessionList");
    const auto found = std::ranges::find(list.rows(), title, &ui::SessionRow::title);
    REQUIRE(found != list.rows().end());
    const QModelIndex index = list.model()->index(static_cast<int>(found - list.rows().begin()), 0);
    driver.click(*list.viewport(), list.visualRect(index).center(), held);
}

QString nameOf(WindowDriver& driver, std::size_t index) {
    return ui::toQt(driver.workbench().library().sessions().at(index).labels.name);
}

} // namespace

TEST_CASE("import, zoom, mark, pick frames, quit, and find it all again") {
    WindowDriver driver;
    const auto capture = writeCapture(driver, "level.csv");
    driver.drop({capture, test::makeLaunchClip(driver.folder() / "launch.mp4")});
    CHECK_THAT(driver.textOf("Median FPS"), containsText("50"));

    QWidget& ruler = driver.find("ruler");
    driver.wheel(ruler, ruler.rect().center(), 2);
    const TimeRange zoomed = driver.view().visible();
    CHECK(zoomed.length() < 60s);
    driver.press(Qt::Key_Home);
    driver.press(Qt::Key_PageDown, 2);
    driver.press(Qt::Key_I);
    driver.press(Qt::Key_PageDown, 10);
    driver.press(Qt::Key_O);
    CHECK_THAT(driver.textOf("Median FPS"), containsText("25"));
    driver.press(Qt::Key_M);
    driver.type("Menu");
    driver.press(Qt::Key_Return);
    const TimeRange leftAt = driver.view().visible();
    CHECK(leftAt.length() == zoomed.length());

    clickSession(driver, nameOf(driver, 1));
    driver.press(Qt::Key_Right, LaunchClip::touch);
    driver.press(Qt::Key_I);
    driver.press(Qt::Key_Right, LaunchClip::content - LaunchClip::touch);
    driver.press(Qt::Key_O);
    CHECK_THAT(driver.textOf("responseTime"), containsText("1,500"));

    std::filesystem::remove(capture);
    driver.restart();
    CHECK_THAT(driver.textOf("responseTimePane"), containsText("Frame 60"));
    REQUIRE(driver.session().annotations().scenes.size() == 1);
    CHECK(driver.session().annotations().scenes[0].responseTime() == 1500ms);
    clickSession(driver, nameOf(driver, 0));
    CHECK(driver.session().annotations().markers == std::vector{Marker{{2s, 12s}, "Menu"}});
    CHECK(driver.view().visible() == leftAt);
    CHECK_THAT(driver.textOf("Median FPS"), containsText("25"));
}

TEST_CASE("the empty window opens the samples") {
    WindowDriver driver({1280, 720});
    driver.click(driver.find("openSamples"));
    CHECK(driver.workbench().library().sessions().size() == 14);
    CHECK(driver.look("problems") == nullptr);
    CHECK(driver.look("cursorPicture") != nullptr);
    CHECK_FALSE(driver.session().annotations().markers.empty());
    CHECK(driver.window().size() == QSize(1280, 720));
}

TEST_CASE("a bad file in a batch is refused with its line, and the rest arrives once") {
    WindowDriver driver;
    const auto good = writeCapture(driver, "good.csv");
    driver.drop({driver.folder().write("bad.csv", "frame_time_ms\n16\n-4\n16\n"), good});
    CHECK_THAT(driver.textOf("problems"), containsText("bad.csv:3"));
    driver.drop({good});
    CHECK_THAT(driver.textOf("statusNotice"), containsText("Already in the library"));
    CHECK(driver.workbench().library().sessions().size() == 1);
}

TEST_CASE("Ctrl+O imports the chosen file") {
    WindowDriver driver;
    const auto capture = writeCapture(driver, "chosen.csv");
    driver.press(Qt::CTRL | Qt::Key_O);
    driver.waitUntil([&] { return driver.find("QFileDialog").isActiveWindow(); });
    driver.find<QLineEdit>("fileNameEdit").setText(ui::pathText(capture));
    driver.press(Qt::Key_Return);
    CHECK_THAT(driver.textOf("sessionTitle"), containsText("chosen"));
}

TEST_CASE("labels are text, are saved as they are typed, and can be undone") {
    WindowDriver driver;
    driver.drop({writeCapture(driver, "run.csv")});
    driver.press(Qt::CTRL | Qt::Key_E);
    driver.type("<b>O'Neil");
    driver.press(Qt::Key_Tab);
    driver.type("1.10");
    driver.press(Qt::Key_Return);
    CHECK_THAT(driver.textOf("sessionTitle"), containsText("<b>O'Neil 1.10"));

    driver.click(driver.find("FPS stability"));
    CHECK(driver.look("fpsPane") != nullptr);
    driver.press(Qt::CTRL | Qt::Key_Z);
    CHECK(driver.session().annotations().labels.version.empty());

    driver.click(driver.find("tab-summary"));
    driver.click(driver.find("detailsTags"));
    driver.type("nightly, ci,ci");
    driver.restart(); // With the field still being edited.
    const Labels& labels = driver.session().annotations().labels;
    CHECK(labels.app == "<b>O'Neil");
    CHECK(labels.tags == std::vector<std::string>{"ci", "nightly"});
}

TEST_CASE("the Summary gives every metric, of the selection if there is one") {
    WindowDriver driver;
    driver.drop({writeCapture(driver, "run.csv")});
    driver.press(Qt::CTRL | Qt::Key_1);
    CHECK_THAT(driver.textOf("Frame rate"), containsText("2,500"));
    driver.view().setSelection(TimeRange{0s, 10s});
    driver.settle();
    CHECK_THAT(driver.textOf("Frame rate"), containsText("\n250\n"));
    driver.press(Qt::Key_Escape);
    CHECK_THAT(driver.textOf("Frame rate"), containsText("2,500"));
}

TEST_CASE("sessions are searched, and removed only after a question") {
    WindowDriver driver;
    driver.drop({writeCapture(driver, "forest.csv", 50), writeCapture(driver, "desert.csv", 100),
                 writeCapture(driver, "docks.csv", 40)});
    driver.press(Qt::CTRL | Qt::Key_F);
    driver.type("dock");
    CHECK(driver.find<ui::SessionList>("sessionList").rows().size() == 2);
    driver.press(Qt::Key_Backspace, 4);

    clickSession(driver, nameOf(driver, 1));
    clickSession(driver, nameOf(driver, 2), Qt::ControlModifier);
    driver.press(Qt::Key_Delete);
    CHECK(driver.workbench().library().sessions().size() == 3);
    driver.click(driver.find("confirmRemoval"));
    REQUIRE(driver.workbench().library().sessions().size() == 1);
    CHECK_THAT(driver.textOf("sessionTitle"), containsText("forest"));
}

TEST_CASE("the window follows another program's work on the library") {
    WindowDriver driver;
    driver.drop({writeCapture(driver, "first.csv", 50)});
    store::Library other(driver.libraryFile());
    const Session session = other.load(driver.session().session().id);
    Annotations changed = session.annotations;
    changed.choices.refreshHz = 100;
    app::saveEdit(other, session, changed);
    app::importPaths(other, std::array{writeCapture(driver, "second.csv", 100)});

    driver.waitUntil([&] { return driver.workbench().library().sessions().size() == 2; });
    driver.settle();
    CHECK_THAT(driver.textOf("sessionSubtitle"), containsText("100 Hz"));
    other.remove(session.id);
    driver.waitUntil([&] { return driver.textOf("sessionTitle") == "second"; });
}

TEST_CASE("the question mark lists the keys of the menus") {
    WindowDriver driver;
    driver.window().resize(1280, 720);
    driver.press(Qt::Key_Question);
    CHECK(driver.window().findChild<QWidget*>("keysDialog")->height() < 720);
    CHECK_THAT(driver.textOf("keysDialog"), containsText("Next kept frame\nShift+Right"));
}

TEST_CASE("an edit that waits for another writer is neither lost nor overtaken") {
    WindowDriver driver;
    driver.drop({writeCapture(driver, "a.csv", 50), writeCapture(driver, "b.csv", 100)});
    SQLite::Database other(driver.libraryFile().string(), SQLite::OPEN_READWRITE, 60'000);
    other.exec("BEGIN IMMEDIATE");
    driver.setSettling(false);
    driver.session().edit("Label", [](Annotations& all) { all.labels.device = "Deck"; });
    driver.press(Qt::CTRL | Qt::Key_Down);
    driver.waitUntil([&] { return driver.textOf("sessionTitle") == "b"; });
    driver.press(Qt::CTRL | Qt::Key_Up);
    driver.waitUntil([&] { return driver.textOf("statusNotice").starts_with("Saving waits"); });
    CHECK(driver.textOf("sessionTitle") == "b");
    CHECK_FALSE(driver.window().close());

    other.exec("COMMIT");
    driver.waitUntil([&] { return !driver.window().isVisible(); });
    driver.restart();
    CHECK(driver.session().annotations().labels.device == "Deck");
}

TEST_CASE("Escape clears the search and gives the keys back to the pane") {
    WindowDriver driver;
    driver.drop({writeCapture(driver, "run.csv")});
    driver.press(Qt::CTRL | Qt::Key_F);
    driver.type("www");
    CHECK(driver.view().visible() == driver.view().span());
    driver.press(Qt::Key_Escape);
    driver.press(Qt::Key_W);
    CHECK(driver.find<QLineEdit>("sessionSearch").text().isEmpty());
    CHECK(driver.view().visible() != driver.view().span());
}

TEST_CASE("the picker's frame is saved as a picture, and its MD5 is copied") {
    WindowDriver driver;
    const auto clip = test::makeNumberedClip(driver.folder() / "clip.mp4");
    driver.drop({clip});
    driver.press(Qt::Key_Right, 17);
    driver.press(Qt::CTRL | Qt::Key_S);
    driver.waitUntil([&] { return driver.find("QFileDialog").isActiveWindow(); });
    driver.find<QLineEdit>("fileNameEdit").setText(ui::pathText(driver.folder() / "out"));
    driver.press(Qt::Key_Return);
    CHECK(test::numberIn(media::decodePicture(readWholeFile(driver.folder() / "out.png"))) == 17);

    driver.find<ui::Pane>("responseTimePane").run(ui::Command::CopyFrameMd5);
    driver.settle();
    CHECK(QGuiApplication::clipboard()->text().toStdString() ==
          app::analyseVideo(clip, {.md5 = true}).md5.at(17));
}

TEST_CASE("a dropped bundle brings its sessions in, and says what it did not take over") {
    WindowDriver driver;
    const std::array captures{writeCapture(driver, "a.csv"), writeCapture(driver, "b.csv", 100)};
    store::Library other(driver.folder() / "other.framelens");
    app::importPaths(other, captures, {.labels = {.name = "Theirs"}});
    const std::filesystem::path bundle = driver.folder() / "runs.framelens";
    app::exportBundle(other, std::array{SessionId{1}, SessionId{2}}, bundle);
    QString remarks;
    const QObject listener;
    QObject::connect(&driver.workbench().status(), &ui::Status::remarkReported, &listener,
                     [&](const QString& text) { remarks += text; });

    driver.drop({captures[0]});
    driver.drop({bundle});
    REQUIRE(driver.workbench().library().sessions().size() == 2);
    CHECK_THAT(remarks.toStdString(), containsText("keeps its name, \"a\""));
    clickSession(driver, "Theirs");
    CHECK_THAT(driver.textOf("Median FPS"), containsText("100"));
}
