#include "framelens/app/import.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/stand_in_phone.h"
#include "tests/support/window/accessibility.h"
#include "tests/support/window/menu_tour.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

#include <random>
#include <set>

using namespace framelens;
using namespace framelens::test;
namespace fs = std::filesystem;

namespace {

fs::path sample(const char* name) {
    return fs::path(FRAMELENS_SOURCE_DIR) / "resources/samples/sessions" / name;
}

/// With FRAMELENS_PICTURES set to a folder, the tour leaves a picture of each stop there.
void keepPicture(const std::string& app, QString stop, QWidget& shown) {
    if (const QString folder = qEnvironmentVariable("FRAMELENS_PICTURES"); !folder.isEmpty()) {
        stop.replace(QRegularExpression("\\W+"), "-");
        shown.grab().save(folder + '/' + QString::fromStdString(app) + '-' + stop + ".png");
    }
}

void letRun(int millis) {
    QEventLoop loop;
    QTimer::singleShot(millis, &loop, &QEventLoop::quit);
    loop.exec();
}

void closeDialogs(QWidget& window) {
    std::ranges::for_each(dialogsOf(window), &QWidget::close);
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
}

} // namespace

TEST_CASE("the audit finds a control without a name, and one that Tab skips") {
    QWidget window;
    new QLineEdit(&window);
    (new QPushButton("Go", &window))->setFocusPolicy(Qt::NoFocus);
    new QPushButton("Sound", &window);
    window.show();
    const std::vector<std::string> faults = accessibilityFaults(window);
    REQUIRE(faults.size() == 2);
    CHECK_THAT(faults[0], containsText("no name: QLineEdit"));
    CHECK_THAT(faults[1], containsText("no Tab: QPushButton"));
}

TEST_CASE("every pane and dialog fits a small screen, and its controls are named and reached") {
    const auto [older, newer] = GENERATE(
        table<const char*, const char*>({{"emberwing-1.3.0", "emberwing-1.4.0"},
                                         {"tarnstay-5.0/launch-1", "tarnstay-5.1/launch-1"}}));
    const StandInPhone phone;
    constexpr QSize screen(1280, 720);
    WindowDriver driver(screen);
    std::set<std::string> faults;
    int stops = 0;
    const std::string app(newer, 4);
    const auto visit = [&](const QString& name, QWidget& shown) {
        ++stops;
        keepPicture(app, name, shown);
        if (shown.size().boundedTo(screen) != shown.size()) {
            faults.insert("too large: " + name.toStdString());
        }
        for (const QScrollArea* area : shown.findChildren<QScrollArea*>()) {
            if (area->horizontalScrollBar()->isVisible()) {
                faults.insert("scrolls sideways: " + name.toStdString());
            }
        }
        if (!shown.inherits("QFileDialog")) { // It is Qt's, or the desktop's.
            std::ranges::copy(accessibilityFaults(shown), std::inserter(faults, faults.end()));
        }
    };
    visit("Empty", driver.window());
    driver.drop({sample(older), sample(newer)});
    const auto step = [&](const QString&, const std::function<void()>& act) {
        act();
        driver.settle();
    };
    MenuTour{step, visit}.run(driver, SessionId{2});

    std::string lines;
    for (const std::string& fault : faults) {
        lines += fault + '\n';
    }
    CHECK_THAT(lines, Catch::Matchers::Equals(""));
    CHECK(stops > 80);
}

TEST_CASE("sessions can be removed and the window closed in the middle of any work") {
    const unsigned seed = GENERATE(1U, 2U, 3U);
    CAPTURE(seed);
    std::mt19937 random(seed);
    const StandInPhone phone;
    WindowDriver driver;
    const fs::path kept = driver.folder().write("kept.csv", frameTimesCsv({{50, 40}, {150, 20}}));
    driver.drop({kept});
    const std::vector others{sample("emberwing-1.3.0"), sample("emberwing-1.4.0"),
                             sample("tarnstay-5.0/launch-1"), sample("tarnstay-5.1/launch-1")};
    driver.setSettling(false);

    for (int round = 0; round < 3; ++round) {
        driver.drop(others);
        const QList<QAction*> entries = menuEntries(driver.window());
        for (int step = 0; step < 80; ++step) {
            const std::vector<SessionSummary>& sessions = driver.workbench().library().sessions();
            const SessionId any = sessions.at(random() % sessions.size()).id;
            QAction* entry = entries.at(static_cast<qsizetype>(random() % entries.size()));
            const auto kind = random() % 20;
            if (kind == 0 && any != SessionId{1}) {
                driver.workbench().library().remove({any});
            } else if (kind < 4) {
                driver.session().open(any);
            } else if (kind < 8) {
                entry = *std::ranges::find(entries, "Summary", &QAction::text);
                entries.at(entries.indexOf(entry) + static_cast<int>(random() % 5))->trigger();
            } else if (entry->text() != "Open the samples") {
                entry->trigger();
            }
            letRun(static_cast<int>(random() % 20));
            closeDialogs(driver.window());
        }
        driver.session().open(SessionId{1});
        driver.waitUntil([&] { return driver.session().session().id == SessionId{1}; });
        const std::string note = "round " + std::to_string(round);
        driver.session().edit("Note", [&](Annotations& notes) { notes.note = note; });
        driver.drop(others);
        driver.restart();

        const store::Library library(driver.libraryFile());
        CHECK(library.load(SessionId{1}).annotations.note == note);
        for (const SessionSummary& session : library.list()) {
            CHECK_NOTHROW(library.load(session.id));
        }
    }
}

TEST_CASE("messages do not make the window outgrow a small screen") {
    constexpr QSize screen(1280, 720);
    WindowDriver driver(screen);
    driver.drop({sample("tarnstay-5.1/launch-1")});
    choose(driver.window(), "Response time");
    const QString message = QString("A long message. ").repeated(15);
    driver.workbench().status().reportProblem(message);
    driver.workbench().status().reportRemark(message);
    driver.settle();
    CHECK(driver.window().height() == screen.height());
}

TEST_CASE("the window follows what another program does to its library") {
    WindowDriver driver;
    driver.drop({driver.folder().write("first.csv", frameTimesCsv({{100, 20}}))});
    store::Library other(driver.libraryFile());
    const fs::path second = driver.folder().write("second.csv", frameTimesCsv({{100, 40}}));
    app::importPaths(other, {&second, 1});
    other.remove(SessionId{1});

    driver.session().edit("Note", [](Annotations& notes) { notes.note = "too late"; });
    driver.waitUntil([&] { return driver.session().session().id == SessionId{2}; });
    CHECK_THAT(driver.textOf("problems"), containsText("The change was not saved"));
    CHECK(driver.session().annotations().note.empty());
}
