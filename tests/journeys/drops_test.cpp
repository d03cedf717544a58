#include "framelens/store/library.h"
#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/window/accessibility.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>

using namespace framelens;
using namespace std::chrono_literals;
using test::FpsJourney;

namespace {

/// 100 s at 50 FPS: loading for 10 s, 100 ms at 30 s, 25 FPS from 50 to 60 s, 200 ms at 80 s.
/// The screen is red from 80 s on.
void openPlay(FpsJourney& journey, int picturedSeconds = 100) {
    const test::TempFolder& folder = journey.folder();
    folder.write("play/frames.csv", test::frameTimesCsv({{50, 200},
                                                         {1000, 20},
                                                         {1, 100},
                                                         {995, 20},
                                                         {250, 40},
                                                         {1000, 20},
                                                         {1, 200},
                                                         {990, 20}}));
    folder.write("play/markers.csv", "name,start_s,end_s\nBoss,45,65\n");
    folder.write("play/session.json",
                 R"({"app": "Racer", "version": "2.4", "device": "Pixel 8", "refresh_hz": 50})");
    for (int second = 0; second < picturedSeconds; second += 5) {
        QImage picture(64, 36, QImage::Format_RGB32);
        picture.fill(second < 80 ? Qt::darkGreen : Qt::red);
        QBuffer png;
        picture.save(&png, "PNG");
        folder.write("play/screenshots/" + std::to_string(second) + "s.png",
                     png.data().toStdString());
    }
    journey.open(folder / "play");
}

std::string rowText(FpsJourney& journey, int row, int role = Qt::DisplayRole) {
    return journey.find<QListView>("dropList")
        .model()
        ->index(row, 0)
        .data(role)
        .toString()
        .toStdString();
}

std::string copiedReport(FpsJourney& journey) {
    journey.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    return QGuiApplication::clipboard()->text().toStdString();
}

void excludeLoading(FpsJourney& journey) {
    journey.press(Qt::Key_Home);
    journey.press(Qt::Key_I);
    journey.press(Qt::Key_PageDown, 10);
    journey.press(Qt::Key_O);
    journey.press(Qt::Key_X);
}

void writeNote(FpsJourney& journey, const QString& note) {
    journey.press(Qt::Key_Return);
    journey.type(note);
    journey.press(Qt::Key_Return);
}

bool holdsRed(const QImage& image) {
    for (int y = 0; y < image.height(); y += 8) {
        if (image.pixelColor(image.width() * 9 / 10, y) == Qt::red) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("Drops: QA goes from a session to a bug report, and comes back later") {
    FpsJourney journey({1280, 720});
    openPlay(journey);
    CHECK(rowText(journey, 0) == "0:00 – 0:10 · 9.0 s lost · worst 200 ms");
    excludeLoading(journey);
    CHECK(rowText(journey, 0) == "0:50 – 1:00 · Boss · 5.0 s lost · worst 40 ms");
    CHECK(journey.textOf("dropSummary") == "5.3 s lost against a usual 20.0 ms frame");

    journey.press(Qt::Key_N);
    CHECK_FALSE(journey.view().selection());
    CHECK(journey.view().visible() == TimeRange{47500ms, 62500ms});
    journey.press(Qt::Key_2);
    journey.press(Qt::Key_N, 2);
    CHECK(journey.view().cursor() == 30100ms);
    journey.press(Qt::SHIFT | Qt::Key_N);
    CHECK(journey.view().cursor() == 80200ms);
    journey.press(Qt::Key_1);
    writeNote(journey, "<i>Door 2 opens, nx");
    CHECK(journey.textOf("dropProgress") == "2 of 3 reviewed");
    CHECK(rowText(journey, 1) == "1:20.200 · 180 ms lost · worst 200 ms · Bug");

    journey.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    const QMimeData& copied = *QGuiApplication::clipboard()->mimeData();
    for (const char* part : {"Racer 2.4: 180 ms lost at 1:20.200", "Verdict: Bug",
                             "Note: <i>Door 2 opens, nx", "Device: Pixel 8", "50 Hz",
                             "game profile", "0:00.0 to 0:10.0", "Lowest second: 41 FPS"}) {
        CHECK_THAT(copied.text().toStdString(), containsText(part));
    }
    CHECK(copied.html().contains("&lt;i&gt;Door"));
    CHECK(holdsRed(copied.imageData().value<QImage>()));

    journey.press(Qt::Key_R);
    journey.press(Qt::Key_I);
    journey.press(Qt::Key_Left);
    journey.press(Qt::Key_O);
    const ViewState left = journey.view().state();
    REQUIRE((left.visible && left.selection && left.quarterTurns == 1));
    journey.restart();
    journey.waitUntil([&] { return journey.look("dropList") != nullptr; });
    journey.settle();
    CHECK(journey.view().state() == left);
    CHECK(journey.textOf("dropProgress") == "2 of 3 reviewed");
}

TEST_CASE("Drops: a click opens one, and its review outlasts a target that hides it") {
    FpsJourney journey;
    openPlay(journey);
    journey.click(journey.row("dropLane"), journey.pointOf("dropLane", 55));
    journey.click(journey.find("Unsure"));
    journey.choose("targetChoice", "Other");
    journey.type("20 fps");
    journey.press(Qt::Key_Return);
    CHECK(journey.textOf("dropProgress") == "3 · N for next");
    journey.choose("targetChoice", "No target");
    CHECK_THAT(rowText(journey, 1), containsText("Unsure"));

    journey.click(*journey.find<QListView>("dropList").viewport(), QPoint(20, 20));
    CHECK(journey.view().cursor() == 200ms);
    journey.press(Qt::Key_Return);
    journey.type("half typed");
    journey.restart();
    journey.waitUntil([&] { return journey.look("dropNote") != nullptr; });
    CHECK(journey.find<QLineEdit>("dropNote").text() == "half typed");
}

TEST_CASE("Drops: every edit of a review undoes and redoes, in the library too") {
    FpsJourney journey;
    openPlay(journey);
    const auto rename = [&] {
        journey.press(Qt::Key_F2);
        journey.type("Load");
        journey.press(Qt::Key_Return);
    };
    const auto relabel = [&] {
        journey.press(Qt::CTRL | Qt::Key_E);
        journey.type("Other name");
        journey.press(Qt::Key_Return);
        journey.click(journey.find("tab-fps"));
    };
    const std::vector<std::function<void()>> edits{
        [&] { excludeLoading(journey); },
        rename,
        [&] { journey.press(Qt::Key_X); },
        [&] { journey.press(Qt::Key_Delete); },
        [&] { journey.choose("refreshChoice", "120"); },
        [&] { journey.choose("profileChoice", "App"); },
        [&] { journey.choose("targetChoice", "Target 45"); },
        [&] {
            journey.press(Qt::Key_N);
            journey.press(Qt::Key_3);
        },
        [&] { writeNote(journey, "Why?"); },
        [&] { journey.press(Qt::Key_3); },
        relabel};
    std::vector<Annotations> states{journey.session().annotations()};
    for (const auto& edit : edits) {
        edit();
        CAPTURE(states.size());
        REQUIRE(journey.session().annotations() != states.back());
        states.push_back(journey.session().annotations());
    }
    const auto checkIsAt = [&](std::size_t step) {
        CAPTURE(step);
        CHECK(journey.session().annotations() == states[step]);
        CHECK(journey.workbench().store()->load(journey.session().session().id).annotations ==
              states[step]);
    };
    for (std::size_t step = edits.size(); step > 0; --step) {
        journey.press(Qt::CTRL | Qt::Key_Z);
        checkIsAt(step - 1);
    }
    for (std::size_t step = 1; step <= edits.size(); ++step) {
        journey.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        checkIsAt(step);
    }
}

TEST_CASE("Drops: the keys act on the drop in sight, or say that there is none") {
    FpsJourney journey;
    openPlay(journey);
    QString notice;
    const QObject listener;
    QObject::connect(&journey.workbench().status(), &ui::Status::noticed, &listener,
                     [&](const QString& text) { notice = text; });
    journey.press(Qt::Key_N);
    journey.view().setVisible({35s, 45s});
    journey.hoverAt(40);
    journey.press(Qt::Key_1);
    journey.press(Qt::Key_Return);
    CHECK(notice.startsWith("No drop is at the cursor"));
    CHECK_FALSE(journey.find("dropNote").hasFocus());
    CHECK(journey.textOf("dropProgress") == "0 of 4 reviewed");
    CHECK_THAT(copiedReport(journey), containsText("0:35.000 to 0:45.000"));

    journey.view().setVisible({75s, 85s});
    journey.press(Qt::Key_1);
    CHECK(notice == "Drop 3 at 1:20.200: Bug");
    journey.press(Qt::Key_F);
    journey.hoverAt(55);
    journey.press(Qt::Key_3);
    CHECK(notice == "Drop 2 at 0:50 – 1:00: Unsure");
    journey.hoverAt(30.3);
    CHECK_THAT(copiedReport(journey), containsText("80 ms lost at 0:30.100"));

    journey.view().setVisible({35s, 45s});
    journey.click(journey.find("Copy"));
    CHECK(journey.view().visible().contains(30100ms));
}

TEST_CASE("Drops: a picture of another time is said to be one") {
    FpsJourney journey;
    openPlay(journey, 45);
    journey.press(Qt::Key_N, 3);
    const std::string far = "None of this moment. The nearest is from 0:40.000, 40.2 s earlier.";
    CHECK_THAT(copiedReport(journey), containsText(far));
    CHECK_THAT(rowText(journey, 2, Qt::ToolTipRole), containsText(far));
    journey.press(Qt::Key_N);
    CHECK_THAT(copiedReport(journey),
               containsText("Picture: From 0:30.000, 100 ms earlier than 0:30.100"));
}

TEST_CASE("Drops: a low window says what is measured, and gives its height to the tracks") {
    FpsJourney journey({1280, 720});
    openPlay(journey);
    excludeLoading(journey);
    journey.press(Qt::Key_Escape);
    CHECK(journey.textOf("scopeDetail") == "1:30 of 1:40 measured · 10.0 s excluded");
    CHECK(journey.row("fpsTrack").height() >= 100);
    CHECK(journey.row("jankTrack").height() >= 60);
    CHECK_FALSE(journey.look("markerTable"));
    journey.click(journey.find("toggleBoxes"));
    CHECK(journey.look("markerTable"));
}

TEST_CASE("Drops: Tab reaches the list, and Up and Down go through it") {
    FpsJourney journey({1280, 720});
    openPlay(journey);
    for (int tabs = 0; tabs < 40 && !journey.find("dropList").hasFocus(); ++tabs) {
        journey.press(Qt::Key_Tab);
    }
    journey.press(Qt::Key_Down, 4);
    CHECK(journey.view().cursor() == 30100ms);
    journey.press(Qt::Key_Up);
    CHECK(journey.view().cursor() == 80200ms);
    CHECK_THAT(test::accessibilityFaults(journey.window()),
               Catch::Matchers::Equals(std::vector<std::string>()));

    copiedReport(journey);
    const QMimeData& copied = *QGuiApplication::clipboard()->mimeData();
    CHECK(QImage::fromData(copied.data("image/png")).size() ==
          copied.imageData().value<QImage>().size());
}
