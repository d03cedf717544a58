#include "tests/support/catch.h"
#include "tests/support/window/window_driver.h"
#include "ui/library/session_list.h"

#include <QBuffer>
#include <QImage>
#include <QSlider>

using namespace framelens;
using test::WindowDriver;

namespace {

std::string screenshotEvent(int micros, Qt::GlobalColor colour) {
    QImage picture(90, 160, QImage::Format_RGB32);
    picture.fill(colour);
    QBuffer file;
    picture.save(&file, "PNG");
    return R"({"name":"Screenshot","ph":"O","pid":1,"ts":)" + std::to_string(micros) +
           R"(,"args":{"snapshot":")" + file.data().toBase64().toStdString() + "\"}}";
}

} // namespace

TEST_CASE("Reported launches open on the Summary, and every pane copes with them") {
    WindowDriver driver;
    driver.drop({driver.folder().write("starts.txt", "TotalTime: 410\nTotalTime: 380\n"
                                                     "TotalTime: 395\n")});
    CHECK_THAT(driver.textOf("reportedRuns"), containsText("395 ms") && containsText("410"));
    CHECK(driver.find<ui::SessionList>("sessionList").rows().back().value == "395 ms");
    driver.click(driver.find("tab-fps"));
    CHECK(driver.look("openResponseTime") == nullptr);
    for (const char* tab : {"tab-response-time", "tab-compare", "tab-summary"}) {
        driver.click(driver.find(tab));
    }
    CHECK(driver.look("reportedRuns") != nullptr);
}

TEST_CASE("Screenshots without frames can be paged through") {
    WindowDriver driver;
    driver.drop({driver.folder().write("load.json", "[" + screenshotEvent(1000, Qt::red) + "," +
                                                        screenshotEvent(501000, Qt::blue) + "]")});
    const auto shows = [&](const QColor& colour) {
        return driver.find("screenshots").grab().toImage().pixelColor(80, 200) == colour;
    };
    driver.waitUntil([&] { return shows(Qt::red); });
    driver.find<QSlider>("Screenshot").setFocus();
    driver.press(Qt::Key_Right);
    CHECK_THAT(driver.textOf("screenshots"), containsText("2 of 2"));
    driver.waitUntil([&] { return shows(Qt::blue); });
}
