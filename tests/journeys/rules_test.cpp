#include "framelens/app/compare.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/window/window_driver.h"
#include "ui/compare/gate/rules_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

using namespace framelens;
using test::WindowDriver;

namespace {

/// One run at 50 FPS against one at 40.
std::vector<app::Comparison> compareTwoRuns(WindowDriver& driver) {
    driver.drop({driver.folder().write("old.csv", test::frameTimesCsv({{200, 20}}))});
    driver.drop({driver.folder().write("new.csv", test::frameTimesCsv({{160, 25}}))});
    std::vector<app::Side> sides;
    for (const SessionId id : {SessionId{1}, SessionId{2}}) {
        sides.push_back(app::storedSide(driver.workbench().store(), std::vector{id}));
    }
    app::nameSides(sides);
    return app::compare(std::move(sides));
}

void activate(WindowDriver& driver, const QString& name) {
    QWidget& dialog = driver.find(name);
    dialog.activateWindow();
    driver.waitUntil([&] { return dialog.isActiveWindow(); });
    driver.settle();
}

void chooseFile(WindowDriver& driver, const QString& button, const QString& dialog,
                const std::filesystem::path& file) {
    driver.click(driver.find(button));
    activate(driver, dialog);
    driver.press(QKeySequence::SelectAll);
    driver.type(ui::pathText(file));
    driver.press(Qt::Key_Return);
    activate(driver, "rulesDialog");
}

std::string copiedCommand(WindowDriver& driver) {
    driver.click(driver.find("Copy command"));
    return QGuiApplication::clipboard()->text().toStdString();
}

} // namespace

TEST_CASE("rules are judged as typed, saved, remembered and copied as a command") {
    WindowDriver driver;
    const std::vector<app::Comparison> comparisons = compareTwoRuns(driver);
    const auto open = [&](const app::Row* seed) {
        ui::showRulesDialog(driver.window(), driver.workbench(), comparisons, seed);
        activate(driver, "rulesDialog");
    };
    open(nullptr);
    CHECK(driver.textOf("gateVerdict") == "Nothing checked");
    driver.type("median_fps >= 4");
    CHECK(driver.textOf("gateVerdict") == "Passed: new against old");
    driver.type("5");
    CHECK(driver.textOf("gateVerdict") == "Failed: new against old");
    CHECK_THAT(copiedCommand(driver),
               containsText("--baseline 1 --candidate 2 --rule 'median_fps >= 45"));

    driver.press(Qt::Key_Return);
    driver.type("jank <= 3");
    CHECK(driver.textOf("gateVerdict") == "Not checked");
    CHECK_THAT(driver.textOf("findings"), containsText("Line 2") && containsText("janks?"));
    CHECK_FALSE(driver.find("Copy command").isEnabled());
    driver.press(Qt::Key_Backspace, 9);

    const std::filesystem::path file = driver.folder() / "it's.rules";
    chooseFile(driver, "Save rules", "rulesFile", file);
    CHECK(test::readFile(file) == "median_fps >= 45\n");
    CHECK_THAT(copiedCommand(driver),
               containsText("--rules '") && containsText(R"(it'\''s.rules')"));
    chooseFile(driver, "Save result…", "resultFile", driver.folder() / "gate.xml");
    CHECK_THAT(test::readFile(driver.folder() / "gate.xml"), containsText("failures=\"1\""));
    driver.click(driver.find("Close"));

    driver.folder().write("it's.rules", "median_fps >= 30");
    const std::vector<app::Row>& rows = comparisons.front().rows;
    open(&*std::ranges::find(rows, "frame_ms_p50",
                             [](const app::Row& row) { return row.quantity.key; }));
    CHECK(driver.textOf("rulesFileName") == "it's.rules");
    driver.click(driver.find("Limit value"));
    CHECK(driver.find<QPlainTextEdit>("Rules").toPlainText().toStdString() ==
          "median_fps >= 30\nframe_ms_p50 <= 21 ms\n");
    CHECK_THAT(driver.textOf("verdictView"), containsText("1 failed, 1 passed"));
    CHECK_THAT(driver.textOf("rulesFileName"), containsText("not saved"));
}
