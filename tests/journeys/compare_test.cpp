#include "framelens/app/check_bundle.h"
#include "framelens/store/library.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/window/accessibility.h"
#include "tests/support/window/window_driver.h"
#include "ui/charts/point_chart.h"
#include "ui/library/session_list.h"
#include "ui/state/pane.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTableView>

using namespace framelens;
using namespace std::chrono_literals;
using test::WindowDriver;

namespace {

struct Batch {
    std::string version;
    int millis = 0; ///< Of every frame of the "Boss" marker, from 2 s to 12 s.
    int runs = 5;
    std::string app = "Sky";
    std::string device = "Pixel";
};

std::vector<std::filesystem::path> writeRuns(WindowDriver& driver,
                                             const std::vector<Batch>& batches) {
    std::vector<std::filesystem::path> folders;
    for (const Batch& batch : batches) {
        for (int run = 0; run < batch.runs; ++run) {
            const std::string name = batch.app + batch.version + "/" + "abcde"[run];
            std::filesystem::create_directories(driver.folder() / name);
            driver.folder().write(
                name + "/frames.csv",
                test::frameTimesCsv(
                    {{100, 20}, {10'000 / batch.millis, batch.millis}, {50 + run, 20}}));
            driver.folder().write(name + "/markers.csv", "name,start_s,end_s\nBoss,2,12\n");
            driver.folder().write(name + "/session.json",
                                  R"({"scenario": "Level", "refresh_hz": 100, "app": ")" +
                                      batch.app + R"(", "version": ")" + batch.version +
                                      R"(", "device": ")" + batch.device + "\"}");
            folders.push_back(driver.folder() / name);
        }
    }
    return folders;
}

void import(WindowDriver& driver, const std::vector<Batch>& batches) {
    driver.drop(writeRuns(driver, batches));
}

/// What `check --bundle` leaves for two versions that the library does not have.
std::filesystem::path bundleOfCheck(WindowDriver& driver, const std::string& rules,
                                    bool hasBaseline) {
    writeRuns(driver, {{"1", 20}, {"2", 25}});
    std::vector sides{app::readSide(driver.folder() / "Sky1", {}),
                      app::readSide(driver.folder() / "Sky2", {})};
    app::nameSides(sides);
    const app::GateResult result = app::checkRules(
        app::parseRules(rules).rules, hasBaseline ? std::make_shared<app::Side>(sides[0]) : nullptr,
        std::make_shared<app::Side>(sides[1]), app::currentDate());
    app::exportCheck(result, nullptr, driver.folder() / "gate.framelens", false);
    return driver.folder() / "gate.framelens";
}

void clickRow(WindowDriver& driver, const QString& title, Qt::KeyboardModifiers held = {}) {
    auto& list = driver.find<ui::SessionList>("sessionList");
    const auto found = std::ranges::find(list.rows(), title, &ui::SessionRow::title);
    REQUIRE(found != list.rows().end());
    const QModelIndex index = list.model()->index(static_cast<int>(found - list.rows().begin()), 0);
    driver.click(*list.viewport(), list.visualRect(index).center(), held);
}

std::string selectedLine(WindowDriver& driver) {
    const auto& table = driver.find<QTableView>("compareTable");
    QStringList cells;
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        cells << table.currentIndex().siblingAtColumn(column).data().toString();
    }
    return cells.join('|').toStdString();
}

/// Walks down the table with the keyboard.
std::string selectLine(WindowDriver& driver, const std::string& label) {
    auto& table = driver.find<QTableView>("compareTable");
    driver.click(*table.viewport(), QPoint(20, 10));
    for (int left = table.model()->rowCount();
         left > 0 && !selectedLine(driver).starts_with(label + "|"); --left) {
        driver.press(Qt::Key_Down);
    }
    return selectedLine(driver);
}

std::string title(WindowDriver& driver) {
    return driver.window().windowTitle().toStdString();
}

void choose(WindowDriver& driver, const QKeySequence& key, const QString& search) {
    driver.press(key);
    driver.type(search);
    driver.press(Qt::Key_Return);
}

} // namespace

TEST_CASE("the samples compare in three clicks, and their scenes are found on the way") {
    WindowDriver driver({1280, 720});
    driver.click(driver.find("openSamples"));
    driver.click(driver.find("tab-compare"));
    CHECK(title(driver) == "Emberwing 1.3.0 → 1.4.0");
    CHECK_THAT(selectedLine(driver), containsText("Untested"));

    clickRow(driver, "3.2 · Cold launch");
    driver.waitUntil([&] { return driver.look("compareTable") && !driver.look("searchNote"); });
    driver.settle();
    CHECK(title(driver) == "Fellwalk 3.1 → 3.2");
    CHECK_THAT(selectedLine(driver), containsText("Response time"));
    CHECK(driver.look("problems") == nullptr);
    CHECK(driver.window().size() == QSize(1280, 720));

    driver.find("runDots").setFocus();
    driver.press(Qt::Key_Return);
    CHECK(driver.session().annotations().labels.version == "3.1");
    CHECK_THAT(driver.textOf("responseTime"), containsText("1,300"));
    driver.press(Qt::ALT | Qt::Key_Left);
    CHECK(title(driver) == "Fellwalk 3.1 → 3.2");

    QScrollBar& bar = *driver.find<QScrollArea>("comparePage").verticalScrollBar();
    bar.setValue(bar.maximum());
    REQUIRE(bar.value() > 0);
    driver.press(Qt::SHIFT | Qt::Key_S);
    CHECK(bar.value() == 0);
}

TEST_CASE("a version is compared with the one before, swapped, copied and traced to a run") {
    WindowDriver driver;
    import(driver, {{"1.10", 25}, {"1.8", 10}, {"1.9", 20}});
    driver.click(driver.find("tab-compare"));
    CHECK(title(driver) == "Sky 1.9 → 1.10");
    CHECK_THAT(selectedLine(driver), containsText("Worse"));
    CHECK_THAT(selectLine(driver, "Boss: Median FPS"), containsText("|50") && containsText("|40") &&
                                                           containsText("−20.0%") &&
                                                           containsText("Worse"));

    driver.press(Qt::SHIFT | Qt::Key_S);
    CHECK(title(driver) == "Sky 1.10 → 1.9");
    CHECK_THAT(selectedLine(driver), containsText("Boss: Median FPS") && containsText("+25.0%") &&
                                         containsText("Better"));
    driver.press(Qt::SHIFT | Qt::Key_P);
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    CHECK_THAT(QGuiApplication::clipboard()->text().toStdString(),
               containsText("Boss: Median FPS\tfps\t1.9\t1.10\t50\t40\t"));

    auto& trend = driver.find<ui::PointChart>("trendChart");
    REQUIRE(trend.points().size() == 3);
    CHECK(trend.tipOf(2).startsWith("1.10: 40"));
    driver.click(trend, trend.points().front().toPoint());
    CHECK(title(driver) == "Sky 1.8 → 1.10");

    auto& dots = driver.find<ui::PointChart>("runDots");
    REQUIRE(dots.points().size() == 10);
    driver.click(dots, dots.points().front().toPoint());
    CHECK(driver.look("comparePane") == nullptr);
    CHECK(driver.session().annotations().labels.version == "1.8");
    CHECK(driver.view().selection() == TimeRange{2s, 12s});

    driver.click(driver.find("backToComparison"));
    CHECK(title(driver) == "Sky 1.8 → 1.10");
    CHECK_THAT(selectedLine(driver), containsText("Boss: Median FPS"));
    CHECK(driver.look("backToComparison") == nullptr);
}

TEST_CASE("another app is picked as a side, with a warning about its device") {
    WindowDriver driver;
    import(driver, {{"1.0", 20}});
    driver.press(Qt::CTRL | Qt::Key_5);
    CHECK_THAT(driver.textOf("nothingCompared"), containsText("no other version"));

    import(driver, {{"7", 25, 5, "<b>R&D", "Galaxy"}, {"2", 10, 5, "Third"}});
    clickRow(driver, "1.0 · Level");
    choose(driver, Qt::SHIFT | Qt::Key_B, "galaxy");
    CHECK_THAT(title(driver), containsText("<b>R&D 7"));
    CHECK_THAT(driver.textOf("compareWarnings"), containsText("Galaxy") && containsText("Pixel"));

    choose(driver, Qt::SHIFT | Qt::Key_A, "third");
    CHECK_THAT(selectLine(driver, "Boss: Median FPS"), containsText("+25.0%"));
    CHECK(driver.find<ui::PointChart>("runDots").points().size() == 15);
    driver.press(Qt::Key_K);
    CHECK_THAT(selectedLine(driver), containsText("+150.0%"));

    driver.press(Qt::CTRL | Qt::Key_R);
    CHECK(driver.look("rulesDialog") != nullptr);
}

TEST_CASE("the sidebar's selection is compared, and the comparison follows the library") {
    WindowDriver driver;
    import(driver, {{"1", 20}, {"2", 10}, {"3", 25}});
    CHECK(driver.find<ui::SessionList>("sessionList").rows().size() == 4);
    clickRow(driver, "3 · Level");
    clickRow(driver, "1 · Level", Qt::ControlModifier);
    driver.click(driver.find("tab-compare"));
    CHECK(title(driver) == "Sky 1 → 3");

    ui::LibraryState& library = driver.workbench().library();
    store::Library(driver.libraryFile()).remove(library.sessions().back().id);
    driver.waitUntil([&] { return library.sessions().size() == 14; });
    driver.settle();
    CHECK(driver.find<ui::PointChart>("runDots").points().size() == 9);
}

TEST_CASE("the labels of a whole group are edited at once, and undone at once") {
    WindowDriver driver;
    import(driver, {{"1", 20, 3}, {"2", 25, 2}});
    const auto countOn = [&driver](const std::string& device) {
        return std::ranges::count(driver.workbench().library().sessions(), device,
                                  [](const SessionSummary& each) { return each.labels.device; });
    };
    clickRow(driver, "1 · Level");
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    driver.press(Qt::Key_Tab, 2);
    driver.type("Tablet");
    driver.press(Qt::Key_Return);
    CHECK(countOn("Tablet") == 3);
    CHECK(countOn("Pixel") == 2);
    CHECK(driver.session().annotations().labels.device == "Tablet");
    CHECK(driver.session().annotations().markers.size() == 1);

    driver.press(Qt::CTRL | Qt::Key_Z);
    CHECK(countOn("Pixel") == 5);
}

TEST_CASE("five sides fit a small window, and each one's runs are counted") {
    WindowDriver driver({1280, 720});
    import(driver, {{"1", 20, 2}, {"2", 25, 3}, {"3", 10, 2}, {"4", 40, 4}, {"5", 50, 2}});
    driver.click(driver.find("tab-compare"));
    clickRow(driver, "5 · Level");
    clickRow(driver, "1 · Level", Qt::ShiftModifier);
    CHECK(title(driver) == "Sky 1 → 2, 3, 4, 5");
    CHECK_THAT(driver.textOf("header"), containsText("2, 3, 2, 4 and 2 runs"));
    CHECK(driver.window().size() == QSize(1280, 720));
}

TEST_CASE("chosen sides and a pinned baseline outlast the window") {
    WindowDriver driver;
    import(driver, {{"3", 25, 2}, {"1", 10, 2}, {"2", 20, 2}});
    driver.press(Qt::CTRL | Qt::Key_5);
    choose(driver, Qt::SHIFT | Qt::Key_B, "sky 1 level");
    REQUIRE(title(driver) == "Sky 1 → 3");
    driver.restart();
    driver.press(Qt::CTRL | Qt::Key_5);
    CHECK(title(driver) == "Sky 1 → 3");

    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    CHECK(driver.find<QAbstractButton>("side-0").text() == "Pinned baseline: 1");
    driver.restart();
    import(driver, {{"4", 40, 2}});
    driver.press(Qt::CTRL | Qt::Key_5);
    CHECK(title(driver) == "Sky 1 → 4");
    clickRow(driver, "3 · Level");
    CHECK(title(driver) == "Sky 1 → 3");
    clickRow(driver, "1 · Level");
    CHECK(title(driver) == "Sky 1 → 4");

    clickRow(driver, "4 · Level");
    driver.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    CHECK(title(driver) == "Sky 3 → 4");
    driver.press(Qt::CTRL | Qt::Key_Z);
    CHECK(title(driver) == "Sky 1 → 4");
}

TEST_CASE("the bundle of a check opens at the row that failed, with the runs that were judged") {
    WindowDriver driver;
    import(driver, {{"2", 40, 2}});
    const std::filesystem::path bundle =
        bundleOfCheck(driver, "median_fps >= 1\nframe_ms_p95 <= +5% marker=Boss", true);
    for (int time = 0; time < 2; ++time) {
        driver.drop({bundle});
        CHECK(title(driver) == "Sky 1 → 2");
        CHECK_THAT(selectedLine(driver),
                   containsText("Boss: ") && containsText("95") && containsText("+25.0%"));
        CHECK_THAT(driver.textOf("remarks"), containsText("Failed: 2 against 1"));
        CHECK(driver.find<ui::PointChart>("runDots").points().size() == 10);
        driver.press(Qt::SHIFT | Qt::Key_S);
        driver.press(Qt::CTRL | Qt::Key_1);
    }
}

TEST_CASE("the bundle of a check without a baseline opens a run at the marker that failed") {
    WindowDriver driver;
    driver.drop({bundleOfCheck(driver, "median_fps >= 45 marker=Boss", false)});
    CHECK(driver.view().selection() == TimeRange{2s, 12s});
    CHECK_THAT(driver.textOf("remarks"), containsText("under the limit of 45"));
}

TEST_CASE("Tab goes down the Compare pane, and the focus outlasts a change of sides") {
    WindowDriver driver({1280, 720});
    import(driver, {{"1", 20}, {"2", 25}});
    driver.press(Qt::CTRL | Qt::Key_5);
    CHECK_THAT(test::accessibilityFaults(driver.window()),
               Catch::Matchers::Equals(std::vector<std::string>()));
    driver.find("side-0").setFocus();
    driver.press(Qt::Key_Tab);
    driver.press(Qt::Key_Space);
    CHECK(title(driver) == "Sky 2 → 1");
    driver.press(Qt::Key_Space);
    CHECK(title(driver) == "Sky 1 → 2");
    driver.press(Qt::Key_Tab, 5);
    CHECK(driver.find("exportComparison").hasFocus());
    driver.press(Qt::Key_Tab);
    CHECK(driver.find("compareTable").hasFocus());
}

TEST_CASE("a launch time that another tool reported is called so in the sidebar") {
    WindowDriver driver;
    driver.drop({driver.folder().write("start.txt", "Status: ok\nLaunchState: COLD\n"
                                                    "Activity: com.shop/.Main\nTotalTime: 412\n"
                                                    "WaitTime: 420\nComplete\n")});
    const ui::SessionRow& row = driver.find<ui::SessionList>("sessionList").rows().at(1);
    CHECK(row.value == "412 ms");
    CHECK(row.aside == "reported");
}
