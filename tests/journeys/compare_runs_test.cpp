#include "framelens/app/edit.h"
#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "ui/compare/runs/filmstrip.h"
#include "ui/compare/runs/picture_board.h"
#include "ui/compare/runs/side_curves.h"
#include "ui/theme/side_colors.h"

#include <QScrollArea>

using namespace framelens;
using namespace framelens::test;

namespace {

int numberOf(const ui::Shot& shot) {
    const QImage& image = shot.image;
    REQUIRE_FALSE(image.isNull());
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
    return numberIn({{image.width(), image.height()}, {pixels, pixels + image.sizeInBytes() / 4}});
}

/// The window, comparing versions 1 and 2 of an app.
class RunsJourney : public FpsJourney {
public:
    using FpsJourney::FpsJourney;

    void addCapture(const std::string& version, const std::string& log,
                    const std::string& markers = {}) {
        folder().write(version + "/frames.csv", log);
        if (!markers.empty()) {
            folder().write(version + "/markers.csv", "name,start_s,end_s,excluded\n" + markers);
        }
        add(version);
    }

    void addScreenshot(const std::string& version, int millis, Qt::GlobalColor color) {
        const std::filesystem::path shots = folder() / version / "screenshots";
        std::filesystem::create_directories(shots);
        QImage image(320, 180, QImage::Format_RGB32);
        image.fill(color);
        REQUIRE(image.save(QString("%1/%2.png").arg(shots.c_str()).arg(millis)));
    }

    void addRecording(const std::string& version, const ClipOptions& clip, FrameNumber tap,
                      FrameNumber end, std::optional<double> captureHz = {}) {
        std::filesystem::create_directory(folder() / version);
        makeNumberedClip(folder() / version / "screen.mp4", clip);
        add(version);
        Annotations edited = session().annotations();
        edited.captureHz = captureHz;
        edited.scenes = {
            app::sceneBetween(*session().session().video, tap, end, "Launch", captureHz)};
        app::saveEdit(*workbench().store(), session().session(), edited);
    }

    void compare() {
        restart();
        click(find("tab-compare"));
        waitUntil([this] { return look("capturesPage") || look("recordingsPage"); });
        auto& page = find<QScrollArea>("comparePage");
        page.ensureWidgetVisible(&find("runsView"));
        settle();
    }

    void hoverOver(const QString& name, double seconds) {
        hover(row(name), pointOf(name, seconds));
    }
    ui::PictureBoard& board() const { return find<ui::PictureBoard>("runPictures"); }
    ui::Shot shot(std::size_t run) const { return board().shot(run).value_or(ui::Shot{}); }

    /// The numbers that the videos' pixels spell.
    std::vector<int> frames() const { return {numberOf(shot(0)), numberOf(shot(1))}; }

    /// How high up a track a side's line reaches near a moment, from 0 to 1.
    double reach(const QString& name, double seconds, std::size_t side) const {
        const QImage image = row(name).grab().toImage();
        const QColor wanted = ui::theme::sideColor(side);
        const int middle = pointOf(name, seconds).x();
        for (int y = 0; y < image.height(); ++y) {
            for (int x = middle - 3; x <= middle + 3; ++x) {
                const QColor found = image.pixelColor(x, y);
                if (std::abs(found.hue() - wanted.hue()) < 15 && found.value() > 120 &&
                    found.saturation() > 70) {
                    return 1 - static_cast<double>(y) / image.height();
                }
            }
        }
        return 0;
    }

private:
    void add(const std::string& version) {
        folder().write(version + "/session.json",
                       R"({"app": "Game", "version": ")" + version + R"("})");
        drop({folder() / version});
        waitUntil([&] {
            return session().isOpen() && session().annotations().labels.version == version;
        });
    }
};

} // namespace

TEST_CASE("Compared captures give each side's values and picture at one cursor") {
    RunsJourney journey;
    journey.addScreenshot("1", 10'000, Qt::red);
    journey.addScreenshot("1", 50'000, Qt::blue);
    journey.addScreenshot("2", 10'000, Qt::green);
    journey.addCapture("1", twoSpeedLog());
    journey.addCapture("2", frameTimesCsv({{3000, 10}}));
    journey.compare();

    journey.hoverOver("comparedFps", 12);
    CHECK_THAT(journey.textOf("values0"), containsText("1: 50 fps · 20.0 ms"));
    CHECK_THAT(journey.textOf("values1"), containsText("2: 100 fps · 10.0 ms"));
    CHECK(journey.shot(0).image.pixelColor(9, 9).red() > 200);
    CHECK(journey.shot(1).image.pixelColor(9, 9).green() > 200);

    journey.hoverOver("comparedFps", 45);
    CHECK_THAT(journey.textOf("values0"), containsText("25 fps · 40.0 ms"));
    CHECK_THAT(journey.textOf("values1"), containsText("Ended"));
    CHECK(journey.shot(0).image.pixelColor(9, 9).blue() > 200);
    CHECK_FALSE(journey.board().shot(1));

    const Nanos whole = journey.row("comparedFps").scale().range.length();
    journey.press(Qt::Key_W);
    journey.press(Qt::Key_V);
    CHECK_FALSE(journey.look("comparedFps"));
    CHECK(journey.row("comparedFrameTimes1").scale().range.length() < whole);
    CHECK(journey.reach("comparedFps0", 20, 0) < journey.reach("comparedFps1", 20, 1) - 0.2);
}

TEST_CASE("A lone slow frame shows among compared captures, in its side's colour") {
    RunsJourney journey;
    journey.addCapture("1", frameTimesCsv({{30'000, 10}}));
    journey.addCapture("2", frameTimesCsv({{10'000, 10}, {1, 80}, {20'000, 10}}));
    journey.compare();
    CHECK(journey.reach("comparedFrameTimes", 100, 1) > 0.7);
    CHECK(journey.reach("comparedFrameTimes", 200, 1) < 0.3);
    CHECK(journey.reach("comparedFrameTimes", 100, 0) < 0.3);
}

TEST_CASE("Compared captures align at a marker, and show its distributions") {
    RunsJourney journey({1280, 720});
    journey.addCapture("1", twoSpeedLog(), "Menu,0,10,yes\nBoss,40,50,no\n");
    journey.addCapture("2", frameTimesCsv({{1000, 10}, {400, 50}}), "Boss,10,20,no\n");
    journey.compare();
    journey.choose("alignment", "Aligned at the start");
    journey.hoverOver("comparedFps", 5);
    CHECK_THAT(journey.textOf("values0"), containsText("Excluded"));
    CHECK_THAT(journey.textOf("values0"), !containsText("fps"));

    journey.choose("alignment", "Aligned at Boss");
    journey.hoverOver("comparedFps", 5);
    CHECK_THAT(journey.textOf("values0"), containsText("25 fps · 40.0 ms"));
    CHECK_THAT(journey.textOf("values1"), containsText("20 fps · 50.0 ms"));
    journey.press(Qt::Key_Home);
    CHECK_THAT(journey.textOf("values1"), containsText("Not yet begun"));

    journey.click(journey.find("distribution"));
    auto& curves = journey.find<ui::SideCurves>("comparedPercentiles");
    journey.find<QScrollArea>("comparePage").ensureWidgetVisible(&curves);
    journey.settle();
    journey.hover(curves);
    CHECK_THAT(curves.title().toStdString(), containsText("Boss"));
    CHECK(curves.legend().join(", ").toStdString() == "1: 40.0 ms, 2: 50.0 ms");
}

TEST_CASE("Compared recordings step and play in lockstep by real time") {
    RunsJourney journey;
    journey.addRecording("1", {.frames = 48, .fps = 30}, 10, 25);
    // Filmed at 60 frames a second, and stored at 15.
    journey.addRecording("2", {.frames = 72, .fps = 15}, 4, 40, 60);
    journey.compare();
    CHECK(journey.frames() == std::vector{10, 4});
    for (int step = 1; step <= 6; ++step) {
        journey.press(Qt::Key_Right);
        CHECK(journey.frames() == std::vector{10 + step / 2, 4 + step});
    }
    journey.click(journey.find("Previous frame (Left)"));
    CHECK(journey.frames() == std::vector{12, 9});
    journey.press(Qt::SHIFT | Qt::Key_Right);
    CHECK(journey.frames() == std::vector{25, 34});
    CHECK(journey.board().captionOf(0).toStdString() == "Frame 25 · done");
    CHECK(journey.board().captionOf(1).toStdString() == "Frame 34");

    journey.press(Qt::Key_Home);
    journey.setSettling(false);
    journey.press(Qt::Key_Space);
    bool isInStep = true;
    journey.waitUntil([&] {
        const std::vector<int> frames = journey.frames();
        isInStep = isInStep && frames[0] == 10 + (frames[1] - 4) / 2;
        return frames[1] == 40;
    });
    CHECK(isInStep);

    const auto& shots = journey.find<ui::Filmstrip>("filmstrip1").shots();
    journey.settle();
    CHECK(shots.contains(4));
    for (const auto& [frame, shot] : shots) {
        CHECK(numberOf(shot) == frame);
    }
}

TEST_CASE("A compared recording that has moved shows its stored thumbnails, and says so") {
    RunsJourney journey;
    journey.addRecording("1", {}, 10, 25);
    journey.addRecording("2", {.frames = 50}, 4, 30);
    std::filesystem::remove(journey.folder() / "1/screen.mp4");
    journey.compare();
    CHECK_THAT(journey.textOf("runsWarning"), containsText("The video of 1 is missing"));
    journey.press(Qt::SHIFT | Qt::Key_Right);
    CHECK(journey.frames() == std::vector{25, 19});
    CHECK(journey.board().captionOf(0).toStdString() == "Thumbnail 25");
    CHECK_FALSE(journey.shot(1).isStandIn);
}
