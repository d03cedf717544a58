// Every released format must open whole. tests/fixtures/make-format says what each file holds.

#include "framelens/app/import.h"
#include "framelens/app/mappings.h"
#include "framelens/app/review.h"
#include "framelens/app/scenes.h"
#include "framelens/app/video.h"
#include "framelens/media/picture_codec.h"
#include "framelens/vision/trace.h"
#include "src/store/migrations.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

fs::path fixtureOf(int format) {
    return fs::path(FRAMELENS_SOURCE_DIR) / "tests/fixtures" / ("format-" + std::to_string(format));
}

void checkGame(const store::Library& library) {
    const Session session = library.load(SessionId{1});
    const Annotations& notes = session.annotations;
    CHECK(notes.labels ==
          Labels{"Boss <b>fight</b>", "Racer", "1.10", "Pixel 8", "Level 3", {"nightly"}});
    CHECK(notes.choices == Choices{.profile = Profile::Game, .refreshHz = 50, .targetFps = 45});
    CHECK(notes.note == "Two lines,\n\"quoted\" 好");
    CHECK(notes.markers ==
          std::vector<Marker>{{{0s, 1s}, "菜单", true}, {{1500ms, 4s}, "Boss", false}});
    REQUIRE(notes.drops.size() == 1);
    CHECK(notes.drops[0].verdict == DropVerdict::Bug);
    CHECK(notes.drops[0].note == "When the boss appears");
    CHECK(std::ranges::count(session.origin.warnings, "The phone was warm.") == 1);

    std::vector<Nanos> frames(226, 20ms);
    frames[100] = 500ms;
    CHECK(session.capture->streams.at(0).frameTimes == frames);
    CHECK(session.capture->streams.at(0).ends.back() == 5s);
    CHECK(session.capture->counters.at(0).readings.values == std::vector{12.5, 50.0, 37.25});
    // 176 frames in the 4 s that are not excluded.
    CHECK(library.summary(session.id).metrics.at("average_fps") == Approx(44));
    CHECK(app::figuresOf(session).metrics.at("average_fps") == Approx(44));

    CHECK(session.screenshotTimes == std::vector<Nanos>{500ms, 2500ms});
    const Picture blue = media::decodePicture(library.screenshot(session.id, 1));
    CHECK((blue.pixels.at(0) & 0xF0F0F0U) == 0x0000F0);
}

void checkLaunch(const store::Library& library) {
    const Session session = library.load(SessionId{2});
    CHECK(session.video->index.frameCount() == 30);
    CHECK(session.video->index.times.at(29) == 2900ms);
    REQUIRE(session.annotations.scenes.size() == 1);
    CHECK(session.annotations.scenes[0].name == "Launch");
    CHECK(session.annotations.scenes[0].responseTime() == 1s);
    REQUIRE(session.annotations.areas.size() == 1);
    CHECK(session.annotations.areas[0].height == Approx(16.0 / 128));
    CHECK(session.activity->layoutNodes.values == std::vector{1.0, 3.0});
    CHECK(session.activity->counters.at(0).readings.values == std::vector{10.0, 90.0, 20.0, 5.0});

    CHECK(library.folding(session.id, {}).value().blockStarts == std::vector<FrameNumber>{0, 15});
    CHECK(library.thumbnail(session.id, 15).has_value());
    const Bytes trace = library.trace(session.id);
    CHECK(vision::TraceReader(trace).frameCount() == 30);
    // Nothing is shown for the whole second, and then everything.
    CHECK(library.loads(session.id).at(0).metrics.at("speed_index_ms") == Approx(1000));
}

void checkSessions(const store::Library& library) {
    REQUIRE(library.list().size() == 4);
    checkGame(library);
    checkLaunch(library);
    CHECK(library.load(SessionId{3}).origin.reported.at(0).values.at("launch_ms") == 812);
    CHECK(library.load(SessionId{4}).capture->streams.at(0).frameTimes ==
          std::vector<Nanos>{10ms, 30ms, 10ms});
}

} // namespace

TEST_CASE("a library of each released format opens whole") {
    const fs::path fixture = fixtureOf(GENERATE(range(1, store::formatVersion() + 1)));
    const TempFolder folder;
    store::Library library(folder.write("old.framelens", readFile(fixture / "library.framelens")));
    checkSessions(library);
    CHECK(app::rememberedMappings(library).at(0).frameTime.column == "dur");
    // So fingerprints are still worked out as they were.
    CHECK_NOTHROW(app::relinkVideo(library, library.load(SessionId{2}), fixture / "screen.mp4"));
    const fs::path table = folder.write("again.csv", "step,dur\n1,10\n2,30\n3,10\n");
    CHECK_FALSE(app::importPaths(library, {&table, 1}).sessions.at(0).isNew);
}

TEST_CASE("a bundle of each released format imports whole, and is left as it is") {
    const fs::path fixture = fixtureOf(GENERATE(range(1, store::formatVersion() + 1)));
    const TempFolder folder;
    const std::string content = readFile(fixture / "bundle.framelens");
    const fs::path bundle = folder.write("old.framelens", content);
    store::Library library(folder / "library.framelens");
    REQUIRE(app::importPaths(library, {&bundle, 1}).refused.empty());
    checkSessions(library);
    CHECK((readFile(library.load(SessionId{2}).video->path) == readFile(fixture / "screen.mp4")));
    CHECK((readFile(bundle) == content));
}

TEST_CASE("each format's fixture has the tables that its migrations make, none of them empty") {
    const int format = GENERATE(range(1, store::formatVersion() + 1));
    const TempFolder folder;
    store::Connection kept(folder.write("kept", readFile(fixtureOf(format) / "library.framelens")));
    store::Connection made(folder / "made");
    store::createSchema(made, store::libraryApplicationId, format);

    constexpr const char* schema =
        "SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_master ORDER BY name)";
    CHECK(kept.value<std::string>(schema) == made.value<std::string>(schema));
    store::Query tables = made.query("SELECT name FROM sqlite_master WHERE type = 'table'");
    for (std::string table; tables.next(table);) {
        CAPTURE(table);
        CHECK(kept.value<int>(("SELECT count(*) FROM " + table).c_str()) > 0);
    }
}
