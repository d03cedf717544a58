#include "tests/journeys/fps_journey.h"
#include "tests/support/catch.h"

#include <QTableView>

using namespace framelens;
using namespace std::chrono_literals;
using test::FpsJourney;

namespace {

constexpr int firstLevel = 12;
constexpr int secondLevel = 34;

std::string rowText(FpsJourney& journey, int row) {
    const QAbstractItemModel& model = *journey.find<QTableView>("markerTable").model();
    QStringList cells;
    for (int column = 0; column < model.columnCount(); ++column) {
        cells << model.index(row, column).data().toString();
    }
    return cells.join('|').toStdString();
}

void name(FpsJourney& journey, const QString& text) {
    journey.type(text);
    journey.press(Qt::Key_Return);
}

} // namespace

TEST_CASE("A marker is made, named, excluded and deleted from the keyboard") {
    FpsJourney journey;
    journey.openLog();
    journey.press(Qt::Key_I);
    journey.press(Qt::Key_PageDown, 35);
    journey.press(Qt::Key_O);
    journey.press(Qt::Key_M);
    name(journey, "<b>Waves of six"); // Letters that are also keys of the pane.
    REQUIRE(journey.markers() == std::vector<Marker>{{{0s, 35s}, "<b>Waves of six"}});
    CHECK(rowText(journey, 0) == "<b>Waves of six|35.0 s|50.0|100.0%|0|50.0");
    CHECK_FALSE(journey.look("markerName"));

    journey.press(Qt::Key_F2);
    journey.type("Never");
    journey.press(Qt::Key_Escape);
    CHECK(journey.markers().at(0).name == "<b>Waves of six");
    journey.press(Qt::Key_F2);
    name(journey, "Load");

    journey.press(Qt::Key_X);
    CHECK(journey.textOf("scopeTitle") == "Load (excluded)");
    CHECK(journey.figure("Median FPS") == "50.0");
    journey.press(Qt::Key_Escape);
    CHECK(journey.figure("Median FPS") == "25.0");

    journey.click(journey.row("markerLane"), journey.pointOf("markerLane", 10));
    journey.press(Qt::Key_Delete);
    CHECK(journey.markers().empty());
    CHECK(journey.figure("Median FPS") == "50.0");

    journey.press(Qt::CTRL | Qt::Key_Z);
    journey.restart();
    journey.waitUntil([&] { return journey.session().isOpen(); });
    CHECK(journey.markers() == std::vector<Marker>{{{0s, 35s}, "Load", true}});
}

TEST_CASE("A marker is drawn, stretched, moved and renamed with the mouse") {
    FpsJourney journey;
    journey.openLog();
    journey.dragOver("markerLane", 10, 20);
    name(journey, "Boss");
    REQUIRE(journey.markers().size() == 1);
    CHECK(journey.isAbout(journey.markers()[0].range, 10, 20));

    journey.dragOver("markerLane", 20, 30);
    const TimeRange stretched = journey.markers().at(0).range;
    CHECK(journey.isAbout(stretched, 10, 30));

    journey.dragOver("markerLane", 15, 58);
    CHECK(journey.markers().at(0).range == TimeRange{60s - stretched.length(), 60s});
    CHECK(journey.view().selection() == journey.markers().at(0).range);
    journey.press(Qt::CTRL | Qt::Key_Z);
    CHECK(journey.markers().at(0).range == stretched);

    journey.doubleClick(journey.row("markerLane"), journey.pointOf("markerLane", 15));
    journey.type("Final boss");
    journey.click(journey.row("fpsTrack"));
    CHECK(journey.markers().at(0).name == "Final boss");
}

TEST_CASE("Overlapping markers can each be reached, in the lane and in the box") {
    FpsJourney journey;
    journey.openLog();
    journey.dragOver("fpsTrack", 5, 55);
    journey.click(journey.find("nameSelection"));
    name(journey, "Level");
    journey.dragOver("fpsTrack", 45, 50);
    journey.click(journey.find("excludeSelection"));
    REQUIRE(journey.markers().size() == 2);
    CHECK(journey.markers()[1].excluded);

    journey.click(journey.row("markerLane"), journey.pointOf("markerLane", 47, firstLevel));
    CHECK(journey.textOf("scopeTitle") == "Level");
    journey.click(journey.row("markerLane"), journey.pointOf("markerLane", 47, secondLevel));
    CHECK(journey.textOf("scopeTitle") == "Marker 1 (excluded)");

    auto& table = journey.find<QTableView>("markerTable");
    journey.click(*table.viewport(), table.visualRect(table.model()->index(0, 0)).center());
    CHECK(journey.view().selection() == journey.markers()[0].range);
    journey.click(journey.find("clearSelection"));
    CHECK_FALSE(table.selectionModel()->hasSelection());
}
