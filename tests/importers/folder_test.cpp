#include "tests/importers/reading.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using namespace std::string_literals;

namespace {

const std::string tenSeconds = "frame_time_ms\n" + repeated("100\n", 100);
const std::string png = "\x89PNG\r\n\x1A\n and so on";

/// From 2026-01-31 09:30:00 UTC.
const std::string onWallClock = "timestamp_s\n1769851800\n1769851805\n1769851810\n";

Session withScreenshots(const std::string& capture, const std::vector<std::string>& names) {
    const TempFolder folder;
    folder.write("frames.csv", capture);
    for (const std::string& name : names) {
        folder.write("screenshots/" + name + ".png", png);
    }
    return readPath(folder.path()).session;
}

} // namespace

TEST_CASE("A session folder brings all its parts onto one clock") {
    const TempFolder folder;
    folder.write("level/frames.txt", tenSeconds);
    const auto video = folder.write("level/screen.mp4", "\1\2\3");
    folder.write("level/Markers.csv", "Name;Start_s;End_s;Excluded\n#1 boss;5;8,5;\nTotal;0;2;yes");
    folder.write("level/counters.csv", "time_s,memory_mb\n0,100\n1,100\n2,140\n");
    folder.write("level/screenshots/500.jpg", "\xFF\xD8\xFF\xE0");
    folder.write("level/screenshots/2000.png", png);
    folder.write("level/screenshots/3000.png", "not a picture");
    folder.write("level/session.json", R"({"app": "Shop", "version": 1.10, "tags": ["b", "a"],
        "refresh_hz": 90, "colour": "red",
        "offsets_s": {"video": -1.5, "markers": 1, "counters": 2, "screenshots": 0.25}})");

    CHECK(discover(folder / "level/").sources.at(0).video == video);
    const auto [session, screenshot] = readPath(folder / "level/");
    const Annotations& notes = session.annotations;
    CHECK(notes.labels ==
          Labels{.name = "level", .app = "Shop", .version = "1.10", .tags = {"a", "b"}});
    CHECK(notes.choices.refreshHz == 90.0);
    CHECK(notes.videoOffset == -1500ms);
    CHECK(notes.markers ==
          std::vector<Marker>{{{1s, 3s}, "Total", true}, {{6s, 9500ms}, "#1 boss", false}});
    CHECK(session.capture->counters ==
          std::vector<Counter>{{"memory_mb", "MB", {{2s, 3s, 4s}, {100, 100, 140}}}});
    CHECK(millis(session.screenshotTimes) == Millis{750, 2250});
    CHECK(screenshot(1) == Bytes(png.begin(), png.end()));
    CHECK_THAT(warnings(session), containsText("\"colour\"") && containsText("\"3000.png\""));
}

TEST_CASE("Screenshot names give their times") {
    using Names = std::vector<std::string>;
    const auto [names, times] = GENERATE(table<Names, Millis>({
        {{"1500", "200", "0"}, {0, 200, 1500}},
        {{"ms_000001", "ms_000002"}, {1, 2}},
        {{"shot9", "shot10", "shot11", "shot13", "cover"}, {0, 1000, 2000, 4000}},
        {{"0.5s", "2s"}, {500, 2000}},
        {{"0", "0.5", "1"}, {0, 500, 1000}},
        {{"v2_300_720x1280", "v2_900_720x1280"}, {300, 900}},
        {{"250ms_1", "750ms_2"}, {250, 750}},
        {{"1769851801", "1769851802"}, {1000, 2000}},
        {{"1769851801500", "1769851803000"}, {1500, 3000}},
        {{"Screenshot_20260131-093002", "Screenshot_20260131-093004"}, {2000, 4000}},
        {{"2026-01-31-09-30-02-250_app", "2026-01-31-09-30-03-000_app"}, {2250, 3000}},
        {{"2026-01-31 at 6.30.02 PM", "2026-01-31 at 6.30.05 PM"}, {2000, 5000}},
    }));
    CAPTURE(names);
    CHECK(millis(withScreenshots(onWallClock, names).screenshotTimes) == times);
}

TEST_CASE("Screenshots on another clock start at zero with a warning") {
    const Session session = withScreenshots(tenSeconds, {"1769851803", "1769851807"});
    CHECK(millis(session.screenshotTimes) == Millis{0, 4000});
    CHECK_THAT(warnings(session), containsText("screenshots: The times are on a clock"));
}

TEST_CASE("Screenshots may be named by the capture's own clock") {
    const Session session = withScreenshots("timestamp_s\n5000\n5009\n", {"5001000", "5002500"});
    CHECK(millis(session.screenshotTimes) == Millis{1000, 2500});
}

TEST_CASE("A faulty part is refused by name and line") {
    const auto [name, text, line] = GENERATE(table<std::string, std::string, std::size_t>({
        {"markers.csv", "name,start_s,end_s\nBoss,5,2\n", 2},
        {"markers.csv", "name,start_s,end_s,excluded\nBoss,1,2,maybe\n", 2},
        {"counters.csv", "time_s,cpu_pct\n2,1\n1,1\n", 3},
        {"session.json", "{\n\"app\": Shop\n}", 2},
    }));
    const TempFolder folder;
    folder.write("frames.csv", tenSeconds);
    const auto part = folder.write(name, text);
    const Problem problem = refusalOfPath(folder.path());
    CHECK(problem.file == part);
    CHECK(problem.line == line);
}

TEST_CASE("Several files are a session each and subfolders are searched once") {
    const TempFolder folder;
    const std::vector expected{folder.write("run2.csv", tenSeconds),
                               folder.write("run10.csv", tenSeconds),
                               folder.write("clip.mp4", "\1\2\3"),
                               folder.write("more/one/frames.csv", tenSeconds).parent_path()};
    std::filesystem::create_directory_symlink(folder.path(), folder / "more/loop");
    std::vector<std::filesystem::path> paths;
    for (const importers::Source& source : discover(folder.path()).sources) {
        paths.push_back(source.path);
    }
    CHECK(paths == expected);
}

TEST_CASE("A session.json beside several captures must choose one") {
    const TempFolder folder;
    folder.write("a.csv", tenSeconds);
    folder.write("b.csv", "frame_time_ms\n7\n");
    folder.write("session.json", "{}");
    CHECK_THAT(refusalOfPath(folder.path()).cause, containsText("2 captures"));
    folder.write("session.json", R"({"capture": "b.csv"})");
    CHECK(frameMillis(readPath(folder.path()).session) == Millis{7});
}

TEST_CASE("A video alone is a session without a capture") {
    const TempFolder folder;
    const Session session = readPath(folder.write("launch.mp4", "\1\2\3")).session;
    CHECK(session.origin.format == "video");
    CHECK(session.annotations.labels.name == "launch");
    CHECK_FALSE(session.capture);
}

TEST_CASE("A path with no session is refused") {
    const TempFolder folder;
    CHECK_THAT(refusalOfPath(folder / "absent.csv").cause, containsText("no such file"));
    CHECK_THAT(refusalOfPath(folder.path()).cause, containsText("no capture"));
    folder.write("blank.csv", "");
    CHECK_THAT(refusalOfPath(folder.path()).cause, containsText("blank.csv: The file is empty"));
}

TEST_CASE("Markers outside the capture get a warning though others are inside") {
    const TempFolder folder;
    folder.write("frames.csv", tenSeconds);
    folder.write("markers.csv", "name,start_s,end_s\nA,6,9\nB,21,24\nC,22,25\n");
    CHECK_THAT(warnings(readPath(folder.path()).session),
               containsText("2 markers lie outside the capture, starting with \"B\""));
}
