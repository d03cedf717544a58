#include "framelens/app/record.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/stand_in_phone.h"
#include "tests/support/window/window_driver.h"
#include "ui/record/live_scene.h"
#include "ui/record/row_list.h"

#include <QComboBox>
#include <QLineEdit>

using namespace framelens;
using namespace std::chrono_literals;
using Phase = app::LiveView::Phase;

namespace {

/// The window with its Record dialog open on a stand-in phone, which outlives it.
class RecordJourney : public test::StandInPhone, public test::WindowDriver {
public:
    explicit RecordJourney(std::string_view settings = "{}") : StandInPhone(settings) { open(); }

    void open() {
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        toDialog();
    }

    /// The driver hands the keys back to the main window after every action.
    RecordJourney& toDialog() {
        QWidget& dialog = find("recordDialog");
        dialog.activateWindow();
        waitUntil([&] { return dialog.isActiveWindow(); });
        return *this;
    }

    void fillIn(const QString& field, const QString& text) {
        click(find(field));
        toDialog().press(QKeySequence::SelectAll);
        toDialog().type(text);
    }

    /// A recording is a job that does not end by itself, so nothing waits for jobs from here on.
    void startRecording() {
        setSettling(false);
        toDialog().press(Qt::Key_Return);
    }

    void awaitText(const QString& widget, const std::string& text) {
        waitUntil([&] { return look(widget) && textOf(widget).find(text) != std::string::npos; });
    }

    void awaitCharts() {
        waitUntil([this] { return look("liveCharts") != nullptr; });
    }

    void awaitOpened() {
        waitUntil([this] { return session().isOpen(); });
        setSettling(true);
        settle();
    }

    const std::vector<ui::RowList::Row>& rows(const QString& list) const {
        return find<ui::RowList>(list).rows();
    }

    bool canStart() const { return find("startRecording").isEnabled(); }
};

/// Frames of 20 ms, from 10.5 s to 14 s.
app::LiveView steadyView(Phase phase, Nanos elapsed) {
    app::LiveView view{.phase = phase, .elapsed = elapsed};
    for (Nanos end = 10'520ms; end <= 14s; end += 20ms) {
        view.recent.ends.push_back(end);
        view.recent.frameTimes.emplace_back(20ms);
    }
    return view;
}

} // namespace

TEST_CASE("record: live seconds keep to the clock, and an absent phone's time is lost") {
    const auto live = ui::sceneOf(steadyView(Phase::Recording, 14'200ms), nullptr);
    const std::vector<metrics::Second>& seconds = live->review.whole.seconds;
    REQUIRE(seconds.size() == 3);
    CHECK(seconds.front().range == TimeRange{11s, 12s});
    CHECK(seconds.front().fps == 50.0);
    CHECK(live->review.timeline->stream->lost.empty());
    CHECK(live->readout.presentedFps.has_value());

    const auto away = ui::sceneOf(steadyView(Phase::Disconnected, 20s), nullptr);
    CHECK(away->review.timeline->stream->lost == std::vector<TimeRange>{{14s, 20s}});
    CHECK(away->review.timeline->janksIn({0s, 20s}) == 0);
    CHECK_FALSE(away->readout.presentedFps.has_value());
}

TEST_CASE("record: a live pause is a jank in a game, and idle time in an app") {
    app::LiveView view = steadyView(Phase::Recording, 16s);
    view.recent.ends.emplace_back(16s);
    view.recent.frameTimes.emplace_back(2s);
    CHECK(ui::sceneOf(view, nullptr)->review.timeline->janksIn({14s, 16s}) == 1);
    view.profile = Profile::App;
    CHECK(ui::sceneOf(view, nullptr)->review.timeline->janksIn({14s, 16s}) == 0);
}

TEST_CASE("record: the setup says what stands in the way") {
    SECTION("no device, until it is plugged in") {
        RecordJourney journey;
        CHECK_THAT(journey.textOf("recordCaveat"),
                   containsText("not yet been tried on a physical"));
        journey.play("unplug");
        journey.toDialog().press(Qt::Key_F5);
        CHECK_THAT(journey.textOf("deviceProblem"), containsText("USB debugging"));
        CHECK_FALSE(journey.canStart());
        journey.play("replug");
        journey.click(journey.find("Refresh devices and apps"));
        CHECK_FALSE(journey.look("deviceProblem"));
        CHECK(journey.canStart());
    }
    SECTION("no adb") {
        RecordJourney journey;
        qputenv("ADB", (journey.folder() / "missing-adb").c_str());
        journey.toDialog().press(Qt::Key_F5);
        CHECK_THAT(journey.textOf("deviceProblem"), containsText("missing-adb"));
        CHECK_FALSE(journey.canStart());
    }
    SECTION("an unauthorised device") {
        const RecordJourney journey(R"({"state": "unauthorized"})");
        CHECK_THAT(journey.textOf("deviceProblem"), containsText("STANDIN01"));
        CHECK_FALSE(journey.canStart());
    }
    SECTION("several devices") {
        RecordJourney journey(R"({"otherDevices": [["ZZOTHER", "device", "Other"]]})");
        CHECK_THAT(journey.textOf("deviceProblem"), containsText("2 devices are connected"));
        CHECK_FALSE(journey.canStart());
        journey.find("Device to record").setFocus();
        journey.toDialog().press(Qt::Key_Down);
        CHECK(journey.find<QComboBox>("Device to record").currentText().contains("STANDIN01"));
        CHECK(journey.canStart());
    }
    SECTION("a search that matches no app") {
        RecordJourney journey;
        CHECK(journey.find<ui::RowList>("Apps").currentTitle() == "com.example.game");
        journey.toDialog().type("NOTES exam");
        CHECK(journey.rows("Apps").size() == 1);
        CHECK(journey.canStart());
        journey.toDialog().type("zz");
        CHECK_FALSE(journey.canStart());
        journey.toDialog().press(Qt::Key_Escape);
        journey.click(journey.find("recordApp"));
        CHECK(journey.look("recordSetup"));
    }
}

TEST_CASE_METHOD(RecordJourney, "record: a session that is unplugged halfway opens whole") {
    fillIn("Scenario", "<b>Boss</b>");
    startRecording();
    awaitCharts();
    awaitText("recordState", "Recording");
    CHECK(std::ranges::count(rows("Layers"), "Recorded", &ui::RowList::Row::trailing) == 1);

    toDialog().press(Qt::Key_M);
    awaitCommands("--latency", 3);
    toDialog().press(Qt::Key_N);
    toDialog().type("<i>Map</i> & more");
    toDialog().press(Qt::Key_Return);
    toDialog().press(Qt::Key_Escape);
    awaitCommands("--latency", 3);
    toDialog().press(Qt::SHIFT | Qt::Key_M);

    play("unplug");
    awaitText("recordState", "Unplugged, waiting");
    CHECK_THAT(textOf("recordWaiting"), containsText("lost, not as jank"));
    const std::string framesBefore = textOf("recordSubject");
    play("skip 5");
    play("replug");
    awaitText("recordState", "Recording");
    waitUntil([&] { return textOf("recordSubject") != framesBefore; });
    toDialog().press(Qt::CTRL | Qt::Key_Return);
    awaitOpened();

    CHECK_FALSE(look("recordDialog"));
    CHECK_FALSE(look("problems"));
    const Annotations& annotations = session().annotations();
    CHECK(annotations.labels.scenario == "<b>Boss</b>");
    REQUIRE(annotations.markers.size() == 2);
    CHECK(annotations.markers[0].name == "Marker 1");
    CHECK(annotations.markers[1].name == "<i>Map</i> & more");
    const Stream& stream = session().session().capture->streams.front();
    REQUIRE_FALSE(stream.lost.empty());
    const TimeRange hole = std::ranges::max(stream.lost, {}, &TimeRange::length);
    CHECK(stream.ends.front() <= hole.start);
    CHECK(stream.ends.back() > hole.end);
    CHECK(std::ranges::max(stream.frameTimes) < 4s);

    restart();
    open();
    CHECK(find<QLineEdit>("Scenario").text() == "<b>Boss</b>");
}

TEST_CASE_METHOD(RecordJourney, "record: another layer is pinned, and let go") {
    startRecording();
    awaitCharts();
    waitUntil([this] { return rows("Layers").size() > 1; });
    const QString usual = find<ui::RowList>("Layers").currentTitle();
    const auto isMarked = [this](const QString& layer, const QString& mark) {
        return std::ranges::any_of(rows("Layers"), [&](const ui::RowList::Row& row) {
            return row.title == layer && row.trailing == mark;
        });
    };
    find("Layers").setFocus();
    toDialog().press(Qt::Key_End);
    const QString other = find<ui::RowList>("Layers").currentTitle();
    REQUIRE(other != usual);
    toDialog().press(Qt::Key_Return);
    waitUntil([&] { return isMarked(other, "Pinned"); });
    CHECK_THAT(textOf("recordWaiting"), containsText("pinned layer is not drawing"));
    click(find("unpinLayer"));
    waitUntil([&] { return isMarked(usual, "Recorded"); });
}

TEST_CASE_METHOD(RecordJourney, "record: however a recording ends, it is in the library") {
    SECTION("its length is up") {
        fillIn("Length in seconds", "1");
        startRecording();
        awaitOpened();
    }
    SECTION("the dialog is closed, after an import beside it") {
        startRecording();
        awaitCharts();
        drop({folder().write("other.csv", test::frameTimesCsv({{200, 20}}))});
        waitUntil([this] { return session().isOpen(); });
        const SessionId other = session().session().id;
        find("recordDialog").close();
        waitUntil([&] { return session().isOpen() && session().session().id != other; });
        CHECK_FALSE(look("recordDialog"));
    }
    SECTION("the window is closed while the phone is away") {
        startRecording();
        awaitCharts();
        play("unplug");
        restart();
        awaitOpened();
    }
    REQUIRE(session().session().capture);
    CHECK(session().annotations().labels.version == "1.4.2");
}

TEST_CASE_METHOD(RecordJourney,
                 "record: a phone that goes before the start leads back to the setup") {
    play("unplug");
    toDialog().press(Qt::Key_Return);
    CHECK_THAT(textOf("recordFailure"), containsText("USB debugging"));
    CHECK(workbench().library().sessions().empty());
}

TEST_CASE_METHOD(RecordJourney, "record: launches show as they finish, and Stop keeps them") {
    click(find("Launches"));
    fillIn("Number of runs", "50");
    fillIn("Seconds to watch", "1");
    startRecording();
    waitUntil([this] { return rows("Recorded runs").size() > 1; });
    CHECK(rows("Recorded runs").front().trailing == "640 ms");
    CHECK(rows("Recorded runs").front().detail.contains("COLD"));
    click(find("stopRecording"));
    awaitOpened();

    CHECK(workbench().library().sessions().size() < 50);
    REQUIRE(session().annotations().scenes.size() == 1);
    CHECK(session().annotations().scenes.front().status == SceneStatus::Proposed);
}
