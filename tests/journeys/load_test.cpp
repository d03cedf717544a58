#include "framelens/app/score.h"
#include "framelens/store/library.h"
#include "tests/journeys/picker_driver.h"
#include "ui/compare/progress_chart.h"
#include "ui/picker/load/load_chart.h"
#include "ui/picker/load/metric_row.h"
#include "ui/picker/ranking/ranking_table.h"
#include "ui/state/compare_state.h"

#include <QImage>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

const QKeySequence rankingKey(Qt::CTRL | Qt::SHIFT | Qt::Key_R);

class LoadJourney : public WindowDriver {
public:
    LoadJourney() : WindowDriver({1280, 696}) {}

    /// White, then half blue at `half` ms and all blue at twice that: a Speed Index of 1.5 `half`.
    fs::path filmstrip(const std::string& version, int half) {
        const std::string name = version + "-" + std::to_string(half);
        folder().write(name + "/session.json",
                       R"({"app": "<b>Shop", "scenario": "Home", "version": ")" + version + "\"}");
        for (const int step : {0, 1, 2}) {
            QImage picture(64, 128, QImage::Format_RGB32);
            picture.fill(Qt::white);
            std::fill_n(reinterpret_cast<QRgb*>(picture.bits()), 64 * 64 * step, qRgb(20, 60, 200));
            const fs::path file = folder() / name / ("ms_" + std::to_string(step * half) + ".png");
            REQUIRE(picture.save(file.c_str()));
        }
        return folder() / name;
    }

    /// Version 1 has Speed Indexes of 300, 450 and 600 ms, and version 2 of 750, 900 and 1,050.
    void importTwoVersions() {
        drop({filmstrip("2", 600), filmstrip("2", 500), filmstrip("2", 700), filmstrip("1", 200),
              filmstrip("1", 300), filmstrip("1", 400)});
        click(find("tab-response-time"));
    }

    /// The launch clip, whose scene is from 0.5 s to 2 s, with all that a folder can add.
    void openFullSession() {
        for (const int millis : {400, 1000, 1600, 2200, 2800, 3400, 4000, 4600}) {
            std::string dump = "<?xml version='1.0' encoding='UTF-8'?><hierarchy rotation=\"0\">";
            for (int node = 0; node < std::min(millis, 2200) / 100; ++node) {
                dump += R"(<node index="0" class="View"/>)";
            }
            folder().write("run/layouts/ms_" + std::to_string(millis) + ".xml",
                           dump + "</hierarchy>");
        }
        std::string counters = "time_s,cpu_pct,net_rx_bytes\n";
        for (int tenth = 0; tenth <= 50; ++tenth) {
            counters += std::to_string(tenth / 10.0) + (tenth > 6 && tenth < 24 ? ",80," : ",5,") +
                        std::to_string(50'000 * std::clamp(tenth - 8, 0, 6)) + "\n";
        }
        folder().write("run/counters.csv", counters);
        makeLaunchClip(folder() / "run/screen.mp4");
        drop({folder() / "run"});
        click(find("tab-response-time"));
    }

    ui::LoadChart& chart() { return find<ui::LoadChart>("loadChart"); }
    const ui::MetricRow::Cells& row(const char* key) { return find<ui::MetricRow>(key).cells(); }

    QPoint onCurve(Nanos time) {
        const ui::LoadPlot plot = *chart().plot();
        return QPointF(plot.xOf(time), plot.curve().center().y()).toPoint();
    }

    void openRanking() {
        press(rankingKey);
        waitUntil([this] { return find("rankingDialog").isActiveWindow(); });
        settle();
    }
};

} // namespace

TEST_CASE("A scene's load follows its marks and areas, and is saved") {
    PickerDriver window;
    window.openLaunchClip();
    window.press(Qt::Key_Escape);
    window.markScene(LaunchClip::touch, LaunchClip::content);
    CHECK_THAT(window.textOf("loadHeadline"), containsText("First paint 200 ms · Speed Index"));

    window.press(Qt::Key_L);
    CHECK(window.look("frameStrip") == nullptr);
    const auto value = [&](const char* key) {
        return window.find<ui::MetricRow>(key).cells().value.toStdString();
    };
    CHECK(value("last_change_ms") == "1,500");
    CHECK(window.find<ui::MetricRow>("last_change_ms").cells().resolution == "± 33");
    CHECK(value("layout_load_ms").empty());
    CHECK_THAT(window.find("layout_load_ms").toolTip().toStdString(), containsText("uiautomator"));
    CHECK_THAT(window.textOf("whyNoScore"), containsText("5 runs"));

    window.stepTo(LaunchClip::touch + 3);
    window.press(Qt::Key_I);
    CHECK(value("first_paint_ms") == "100");
    const std::vector<SceneLoad> saved =
        window.workbench().store()->loads(window.session().session().id);
    REQUIRE(saved.size() == 1);
    CHECK(saved.front().startFrame == LaunchClip::touch + 3);

    // The content is all that changes last, and it keeps out of the picture's left edge.
    window.session().edit("Area", [](Annotations& edited) { edited.areas = {{0.05, 0, 0.95, 1}}; });
    window.settle();
    CHECK(value("last_change_ms") == "900");
    window.press(Qt::CTRL | Qt::Key_Z);
    CHECK(value("last_change_ms") == "1,400");

    fs::remove(window.folder() / "launch.mp4");
    window.restart();
    window.press(Qt::Key_L);
    CHECK(value("last_change_ms") == "1,400");
    window.session().edit("Area", [](Annotations& edited) { edited.areas = {{0, 0, 0.5, 0.5}}; });
    window.settle();
    CHECK(window.look("last_change_ms") == nullptr);
    CHECK_THAT(window.textOf("loadPanel"), containsText("The load was not measured."));
    window.press(Qt::Key_L);
    CHECK(window.look("frameStrip") != nullptr);
}

TEST_CASE("A load's tracks share the curve's time, and fit a small window") {
    LoadJourney window;
    window.openFullSession();
    CHECK(window.window().size() == QSize(1280, 696));
    CHECK(window.find("currentFrame").height() >= 240);
    CHECK(window.row("layout_load_ms").value == "1,700");
    CHECK(window.row("layout_load_ms").resolution == "± 600");
    CHECK(window.row("cpu_stable_ms").value == "1,900");

    const ui::LoadPlot plot = *window.chart().plot();
    REQUIRE(plot.tags().size() == 7);
    double free = 0;
    for (const ui::LoadPlot::Tag& tag : plot.tags()) {
        CHECK(tag.rect.left() > free);
        free = tag.rect.right();
    }
    CHECK(free <= window.chart().width());

    const FrameNumber before = window.view().frame();
    window.hover(window.chart(), window.onCurve(650ms));
    CHECK_THAT(window.chart().readout().toStdString(),
               containsText("Traffic 500 kB/s · CPU 80% · Layout 10 nodes"));
    CHECK(window.view().frame() == before);
    window.click(window.chart(), window.onCurve(1015ms));
    CHECK(window.view().frame() == LaunchClip::blank);

    window.find("first_paint_ms").setFocus();
    window.press(Qt::Key_Return);
    CHECK(window.view().frame() == LaunchClip::splash);
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Return);
    CHECK(window.view().frame() == 66);
}

TEST_CASE("A launch opens at its start, and its Summary and Resources are about its load") {
    LoadJourney window;
    window.openFullSession();
    CHECK(window.view().frame() == LaunchClip::touch);
    const std::string speedIndex = window.row("speed_index_ms").value.toStdString();

    window.click(window.find("tab-summary"));
    const std::string page = window.textOf("summaryPane");
    CHECK_THAT(page, containsText("Speed Index\n" + speedIndex));
    CHECK_THAT(page, containsText("First paint\n200"));
    CHECK_THAT(page, containsText("Performance Score") && containsText("among"));
    CHECK_THAT(page, containsText("distinct pictures") && containsText("recorded frames"));

    window.click(window.find("tab-resources"));
    CHECK(window.look("resourcesTimeline") != nullptr);
    CHECK(window.look("fpsTrack") == nullptr);
    window.session().edit("Profile",
                          [](Annotations& edited) { edited.choices.profile = Profile::App; });
    window.settle();
    CHECK(window.look("fpsTrack") != nullptr);
}

TEST_CASE("The header names the open run where several share a title") {
    LoadJourney window;
    window.drop({window.filmstrip("1", 200)});
    CHECK(window.textOf("sessionTitle") == "<b>Shop 1 · Home");
    window.drop({window.filmstrip("1", 300)});
    CHECK(window.textOf("sessionTitle") ==
          "<b>Shop 1 · Home · " + window.session().annotations().labels.name);
}

TEST_CASE("A filmstrip has the same view of its load, with a partial score") {
    LoadJourney window;
    window.importTwoVersions();
    CHECK(window.row("speed_index_ms").value == "900");
    // The fifth of six is at the 83rd percentile.
    CHECK(window.textOf("score") == "16.7");
    CHECK(window.textOf("scoreTitle") == "Partial score · 2 of 5 parts");
    CHECK_THAT(window.textOf("scorePopulation"), containsText("“library” (6 runs)"));

    window.press(Qt::Key_Right);
    CHECK(window.chart().readout() == "600 ms · Progress 50%");
    window.press(Qt::Key_Right, 3);
    CHECK(window.find("screenshotStage").accessibleDescription() == "Screenshot 3 of 3 · 1.200 s");
    window.click(window.chart(), window.onCurve(300ms));
    CHECK(window.find("screenshotStage").accessibleDescription() == "Screenshot 1 of 3 · 0.000 s");
}

TEST_CASE("The ranking pins a population, which then holds the score still") {
    LoadJourney window;
    window.importTwoVersions();
    window.openRanking();
    const auto cell = [&](int row, int column) {
        return window.find<QTableWidget>("rankingTable").item(row, column)->text().toStdString();
    };
    CHECK(cell(0, ui::RankingTable::App) == "<b>Shop 1");
    CHECK(cell(0, ui::RankingTable::Score) == "66.7");
    CHECK(cell(1, ui::RankingTable::FirstPart) == "900 ms");

    window.click(window.find("pinName"));
    window.type("Q3");
    window.press(Qt::Key_Return);
    CHECK_THAT(window.textOf("rankingSummary"), containsText("“Q3” (6 runs, pinned"));
    window.press(Qt::Key_Escape);
    const SessionId shown = window.session().session().id;
    window.drop({window.filmstrip("3", 900), window.filmstrip("3", 950)});
    window.session().open(shown);
    window.settle();
    CHECK(window.textOf("score") == "16.7");

    window.openRanking();
    window.click(window.find("unpinPopulation"));
    CHECK(window.textOf("score") == "16.7");
    window.click(window.find("confirmRemoval"));
    window.find("rankingDialog").activateWindow();
    window.waitUntil([&] { return window.find("rankingDialog").isActiveWindow(); });
    CHECK(window.textOf("score") == "37.5");

    window.find("populations").setFocus();
    window.press(Qt::Key_Down);
    window.type("version=9");
    window.press(Qt::Key_Return);
    CHECK_THAT(window.textOf("rankingProblem"), containsText("No session has version"));
    CHECK(app::chosenPopulation(*window.workbench().store()) == app::wholeLibrary);

    window.find("rankingTable").setFocus();
    window.press(Qt::Key_Down);
    window.press(Qt::Key_Up);
    window.press(Qt::Key_Return);
    CHECK(window.session().annotations().labels.version == "1");
    CHECK(window.look("loadChart") != nullptr);
}

TEST_CASE("Compare measures the loads, lists them and overlays their curves") {
    LoadJourney window;
    window.drop({window.filmstrip("2", 600), window.filmstrip("2", 500), window.filmstrip("2", 700),
                 window.filmstrip("1", 200), window.filmstrip("1", 300)});
    window.click(window.find("tab-compare"));
    const std::vector<app::Row>& rows = window.workbench().comparing().current()->rows;
    for (const std::string key : {"speed_index_ms", "first_paint_ms", "partial_score"}) {
        CHECK(std::ranges::any_of(rows, [&](const auto& row) { return row.quantity.key == key; }));
    }
    CHECK_THAT(window.textOf("statusHint"), containsText("among “library” (5 runs)"));
    auto& chart = window.find<ui::ProgressChart>("progressChart");
    REQUIRE(chart.curves().size() == 5);
    std::vector<double> medians;
    for (const ui::ProgressChart::Curve& curve : chart.curves()) {
        if (curve.isMedian) {
            medians.push_back(curve.run.load->metrics.at("speed_index_ms"));
        }
    }
    CHECK(medians == std::vector<double>{300, 900});

    chart.setFocus();
    window.press(Qt::Key_Return);
    CHECK(window.session().annotations().labels.version == "1");
    CHECK(window.look("loadChart") != nullptr);
}
