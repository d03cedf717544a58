#include "framelens/media/picture_codec.h"
#include "tests/cli/shell.h"
#include "tests/support/clips.h"
#include "tests/support/display_matrix.h"

#include <cmath>

using namespace framelens;
using nlohmann::json;
using test::Shell;
using test::Words;

namespace {

constexpr std::uint32_t white = 0xFFFFFFFF;
constexpr std::uint32_t blue = 0xFF2040C0;

/// White, with its top rows in one colour.
std::string page(int rows, std::uint32_t colour = blue, Size size = {64, 100}) {
    Picture picture{size, std::vector<std::uint32_t>(size.width * size.height, white)};
    std::fill_n(picture.pixels.begin(), rows * size.width, colour);
    const Bytes png = media::encodePng(picture);
    return {png.begin(), png.end()};
}

std::string base64(const std::string& bytes) {
    const std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const unsigned pair = static_cast<unsigned char>(bytes[bit / 8]) * 256U +
                              static_cast<unsigned char>(bytes[bit / 8 + 1]);
        text += digits[(pair >> (10 - bit % 8)) & 63U];
    }
    return text;
}

void writeFilmstrip(const Shell& shell) {
    shell.folder.write("strip/ms_000000.png", page(0));
    shell.folder.write("strip/ms_000400.png", page(25));
    shell.folder.write("strip/ms_001000.png", page(80));
    shell.folder.write("strip/ms_001200.png", page(100));
}

/// 160x320 at 10 FPS for 4 s, without loss unless `output` says otherwise.
void makeClip(const std::string& file, const std::string& drawing,
              const test::Arguments& output = {"-qp", "0"}) {
    test::Arguments arguments{"-f",       "lavfi",  "-i",   "color=white:s=160x320:r=10:d=4",
                              "-vf",      drawing,  "-c:v", "libx264",
                              "-pix_fmt", "yuv420p"};
    arguments.insert(arguments.end(), output.begin(), output.end());
    arguments.push_back(file);
    test::runFfmpeg(arguments);
}

std::string box(const std::string& place, const std::string& colour, const std::string& when) {
    return "drawbox=" + place + ":" + colour + ":t=fill:enable='" + when + "'";
}

/// Below a bar of 32 rows, a quarter comes at frame 10, half at 15 and the whole at 25.
const std::string loading = box("0:32:160:72", "0x2040C0", "gte(n,10)") + "," +
                            box("0:32:160:144", "0x2040C0", "gte(n,15)") + "," +
                            box("0:32:160:288", "0x2040C0", "gte(n,25)");
const std::string blinkingBar = box("0:0:160:32", "black", "mod(n,2)");

/// From frame 5: 500 ms at 0%, 500 at 25% and 1,000 at 50%.
constexpr double loadingIndex = 500 + 375 + 500;

bool near(const json& value, double wanted, double tolerance = 1e-6) {
    return value.is_number() && std::abs(value.get<double>() - wanted) <= tolerance;
}

} // namespace

TEST_CASE("load measures a folder of timed pictures") {
    Shell shell;
    writeFilmstrip(shell);
    const json load = shell.ask({"load", "strip"});
    CAPTURE(load);
    const json& metrics = load["metrics"];
    CHECK(near(metrics["speed_index_ms"], 400 + 600 * 0.75 + 200 * 0.2));
    CHECK(near(load["resolutions_ms"]["speed_index_ms"], 400 * 0.25 + 600 * 0.55 + 200 * 0.2));
    CHECK(metrics["first_paint_ms"] == 400);
    CHECK(metrics["last_change_ms"] == 1200);
    CHECK(metrics["visually_complete_ms"] == 1200);
    CHECK(load["resolutions_ms"]["visually_complete_ms"] == 200);
    CHECK(load["progress"][2] == json{{"ms", 1000}, {"pct", 80}, {"frame", 2}});
    CHECK(metrics["performance_score"].is_null());
    CHECK(metrics["layout_load_ms"].is_null());
    CHECK(load["missing"].contains("layout_load_ms"));

    // Without the top half: 400 and 600 ms at 0%, then 30 of 50 rows.
    CHECK(near(shell.ask({"load", "strip", "--ignore", "0,0,64,50"})["metrics"]["speed_index_ms"],
               1000 + 200 * 0.4));
    CHECK(shell.ask({"load", "strip", "--start", "1", "--end", "2"})["metrics"]["speed_index_ms"] ==
          600);
    REQUIRE(shell.run({"load", "strip"}) == 0);
    CHECK_THAT(shell.out, containsText("890 ms"));

    shell.checkRefused({"load", "strip", "--end", "4"}, "from 0 to 3");
    shell.checkRefused({"load", "strip", "--ignore", "0,0,64,100"}, "leave nothing");
    shell.checkRefused({"load", "run.csv"}, "no pictures of a load");
    shell.folder.write("strip/ms_000700.png", page(10).substr(0, 30));
    shell.checkRefused({"load", "strip"}, "Screenshot 2, at 700 ms");
}

TEST_CASE("load weighs the Perceptual Speed Index by SSIM") {
    Shell shell;
    shell.folder.write("strip/0.png", page(0));
    shell.folder.write("strip/300.png", page(100, 0xFF646464));
    shell.folder.write("strip/1300.png", page(200, 0xFFC8C8C8, {128, 200}));
    const double ssim = (2 * 100 * 200 + 6.5025) / (100 * 100 + 200 * 200 + 6.5025);
    const json load = shell.ask({"load", "strip"});
    CAPTURE(load);
    CHECK(near(load["metrics"]["perceptual_speed_index_ms"], 300 + 1000 * (1 - ssim), 0.1));
    CHECK(load["metrics"]["speed_index_ms"] == 1300);
    CHECK_THAT(shell.err, containsText("differ in size"));
}

TEST_CASE("load takes no times from pictures that are only numbered, or below a session") {
    Shell shell;
    shell.folder.write("shots/1.png", page(0));
    shell.folder.write("shots/2.png", page(50));
    shell.checkRefused({"load", "shots"}, "named by their times");

    shell.folder.write("session/run.csv", test::readFile("run.csv"));
    shell.folder.write("session/frames/0ms.png", page(0));
    shell.folder.write("session/frames/500ms.png", page(50));
    CHECK(shell.run({"analyze", "session"}) == 0);
}

TEST_CASE("load starts a Chrome trace with a white picture at its earliest timestamp") {
    Shell shell;
    const auto screenshot = [](int micros, int rows) {
        return json{{"name", "Screenshot"},
                    {"ph", "O"},
                    {"pid", 1},
                    {"ts", micros},
                    {"args", {{"snapshot", base64(page(rows))}}}};
    };
    const json events{{{"name", "thread_name"}, {"ph", "M"}, {"pid", 1}, {"ts", 0}},
                      screenshot(7'000'000, 100),
                      {{"name", "Task"}, {"ph", "X"}, {"pid", 1}, {"ts", 5'000'000}},
                      screenshot(5'500'000, 40)};
    shell.folder.write("trace.json", json{{"traceEvents", events}}.dump());
    const json load = shell.ask({"load", "trace.json"});
    CHECK(near(load["metrics"]["speed_index_ms"], 500 + 1500 * 0.6));
    CHECK(load["metrics"]["first_paint_ms"] == 500);

    shell.ask({"import", "trace.json"});
    CHECK(shell.ask({"load", "1"})["progress"] == load["progress"]);
    CHECK(shell.ask({"show", "1"})["loads"][0]["progress"] == load["progress"]);
}

TEST_CASE("load honours ignored areas, rotation and slow motion in a video") {
    Shell shell;
    makeClip("clip.mp4", loading + "," + blinkingBar);
    const auto measure = [&](const std::string& file, Words options) {
        options.insert(options.begin(), {"load", file, "--start", "5", "--end", "35"});
        return shell.ask(options);
    };
    CHECK(measure("clip.mp4", {})["metrics"]["first_paint_ms"] == 100);
    const json load = measure("clip.mp4", {"--ignore", "0,0,160,32"});
    CAPTURE(load);
    CHECK(near(load["metrics"]["speed_index_ms"], loadingIndex));
    CHECK(load["metrics"]["first_paint_ms"] == 500);
    CHECK(load["metrics"]["last_change_ms"] == 2000);
    CHECK(load["resolutions_ms"]["last_change_ms"] == 100);
    CHECK(load["progress"].back() == json{{"ms", 3000}, {"pct", 100}, {"frame", 35}});
    CHECK(measure("clip.mp4", {"--watch", "0,32,160,288"})["metrics"] == load["metrics"]);

    const json slow = measure("clip.mp4", {"--ignore", "0,0,160,32", "--capture-fps", "40"});
    CHECK(near(slow["metrics"]["speed_index_ms"], loadingIndex / 4, 0.01));

    // A quarter turn to the left puts the bar at the left edge.
    test::withMatrix("clip.mp4", {0, -1, 1, 0});
    CHECK(measure("turned.mp4", {"--ignore", "0,0,32,160"})["metrics"] == load["metrics"]);

    shell.checkRefused({"load", "clip.mp4", "--start", "5", "--end", "40"}, "no frame 40");
    shell.checkRefused({"load", "clip.mp4", "--start", "9", "--end", "5"}, "before the start");
}

TEST_CASE("load tells encoder noise from a change, and sees one of colour alone") {
    Shell shell;
    makeClip("noisy.mp4",
             box("0:0:160:320", "0x808080", "1") + "," +
                 box("40:40:64:64", "0xC06868", "gte(n,20)") + ",noise=alls=4:allf=t",
             {"-crf", "26", "-g", "7"});
    const json metrics = shell.ask({"load", "noisy.mp4", "--start", "0", "--end", "39"})["metrics"];
    CHECK(metrics["first_paint_ms"] == 2000);
    CHECK(metrics["last_change_ms"] == 2000);
    CHECK(metrics["speed_index_ms"] == 2000);

    const json still = shell.ask({"load", "noisy.mp4", "--start", "0", "--end", "15"});
    CHECK(still["metrics"]["first_paint_ms"].is_null());
    CHECK_THAT(shell.err, containsText("does not change"));
}

TEST_CASE("load runs from an orange marker to the last change within its area") {
    Shell shell;
    // A progress bar reaches into the page, and a dialog lies over the closing marker.
    makeClip("web.mp4", loading + "," + box("0:0:160:34", "black", "mod(n,2)") + "," +
                            box("0:32:160:288", "0xDE640D", "lt(n,5)") + "," +
                            box("0:32:160:200", "0xDE640D", "gte(n,36)"));
    const json load = shell.ask({"load", "web.mp4"});
    CAPTURE(load);
    CHECK(load["start_frame"] == 5);
    CHECK(load["end_frame"] == 25);
    // Without a rim of 3 pixels, the first step is 69 of 282 rows.
    CHECK(near(load["metrics"]["speed_index_ms"], 500 + 500 * 0.76 + 500));
    CHECK(shell.ask({"load", "web.mp4", "--start", "5", "--end", "25"})["metrics"] ==
          load["metrics"]);
    CHECK(shell.ask({"load", "web.mp4", "--start", "7", "--end",
                     "25"})["metrics"]["first_paint_ms"] == 300);

    shell.ask({"import", "web.mp4"});
    CHECK(shell.ask({"show", "1"})["scenes"].size() == 1);
    const json scenes = shell.ask({"scenes", "web.mp4", "--save"})["scenes"];
    REQUIRE(scenes.size() == 1);
    CHECK(scenes[0]["first_change_frame"] == 10);
    CHECK(shell.ask({"show", "1"})["loads"][0]["metrics"] == load["metrics"]);
}

TEST_CASE("load uses a video's first scene") {
    Shell shell;
    test::makeLaunchClip("launch.mp4");
    const json load = shell.ask({"load", "launch.mp4"});
    CHECK(load["start_frame"] == test::LaunchClip::touch);
    CHECK(load["end_frame"] == test::LaunchClip::content);
    CHECK(near(load["metrics"]["first_paint_ms"], 200, 0.1));
    CHECK(near(load["metrics"]["last_change_ms"], 1500, 0.1));
}

TEST_CASE("loads are saved with their scenes, outlive the video and travel in bundles") {
    Shell shell;
    makeClip("clip.mp4", loading + "," + blinkingBar);
    shell.ask({"import", "clip.mp4"});
    shell.ask({"export", "1", "-o", "bare.framelens"});
    shell.ask({"time", "1", "--start", "5", "--end", "30", "--scene", "Launch"});
    const auto saved = [&] { return shell.ask({"show", "1"})["loads"]; };
    CHECK(saved()[0]["metrics"]["first_paint_ms"] == 100);

    // What is given for one run is not saved, and a change of areas outdates what was.
    shell.ask({"load", "1", "--ignore", "0,0,160,32"});
    CHECK(saved()[0]["metrics"]["first_paint_ms"] == 100);
    shell.ask({"edit", "1", "--ignore", "0,0,160,32"});
    CHECK(saved().empty());
    const json metrics = shell.ask({"load", "1", "--scene", "Launch"})["metrics"];
    CHECK(near(metrics["speed_index_ms"], loadingIndex));

    std::filesystem::rename("clip.mp4", "moved.mp4");
    CHECK(shell.ask({"load", "1"})["metrics"] == metrics);
    shell.checkRefused({"load", "1", "--end", "31"}, "--relink");
    shell.checkRefused({"load", "1", "--scene", "Search"}, "Launch");

    const json before = saved();
    shell.ask({"export", "1", "-o", "timed.framelens"});
    shell.ask({"remove", "1"});
    shell.ask({"import", "timed.framelens"});
    CHECK(shell.ask({"show", "2"})["loads"] == before);
    shell.ask({"remove", "2"});
    shell.ask({"import", "bare.framelens"});
    shell.ask({"import", "timed.framelens"});
    CHECK(shell.ask({"show", "3"})["loads"] == before);
}

TEST_CASE("load: a folder's stated scene is judged, and leads its listing and its report") {
    Shell shell;
    shell.folder.write("one/session.json",
                       R"({"scenes": [{"name": "Launch", "start_frame": 5, "end_frame": 30}]})");
    shell.folder.write("one/layouts/700.xml", "<hierarchy><node/></hierarchy>");
    makeClip("one/clip.mp4", loading);
    CHECK(shell.run({"check", "--candidate", "one", "--rule", "speed_index_ms <= 1376"}) == 0);
    CHECK(shell.run({"check", "--candidate", "one", "--rule", "speed_index_ms <= 1374"}) == 1);

    REQUIRE(shell.run({"import", "one"}) == 0);
    CHECK_THAT(shell.out, containsText("2,500 ms"));
    REQUIRE(shell.run({"show", "1"}) == 0);
    CHECK_THAT(shell.out, containsText("1 dump"));
    REQUIRE(shell.run({"report", "1", "-o", "one.html"}) == 0);
    const std::string html = test::readFile("one.html");
    CHECK(html.find("Speed Index") < html.find("Median FPS"));
}

TEST_CASE("load: a recording without scenes, or a scene without change, is no run") {
    Shell shell;
    makeClip("clip.mp4", loading);
    shell.ask({"import", "clip.mp4"});
    shell.run({"score"});
    CHECK_THAT(shell.err, containsText("scenes 1 --save"));

    shell.ask({"time", "1", "--start", "2", "--end", "8", "--scene", "Launch"});
    const json load = shell.ask({"load", "1"});
    CHECK(load["metrics"]["speed_index_ms"].is_null());
    CHECK(load["missing"].contains("visually_complete_ms"));
    CHECK(shell.run({"check", "--candidate", "1", "--rule", "speed_index_ms <= 100"}) != 0);
    shell.run({"score"});
    CHECK_THAT(shell.out, containsText("no run to score"));
}

TEST_CASE("load does not depend on where in the stillness the end is marked") {
    Shell shell;
    shell.folder.write("strip/0.png", page(0));
    shell.folder.write("strip/430.png", page(100));
    shell.folder.write("strip/900.png", page(100));
    const json metrics = shell.ask({"load", "strip", "--end", "1"})["metrics"];
    CHECK(metrics["render_complete_ms"] == 500);
    CHECK(shell.ask({"load", "strip"})["metrics"] == metrics);
}

TEST_CASE("load takes edges that only grow sharper for noise") {
    Shell shell;
    // Eight black rows above white, with four pixels of the last in another colour.
    const auto edge = [](std::uint32_t colour) {
        Picture picture{{64, 100}, std::vector<std::uint32_t>(6400, white)};
        std::fill_n(picture.pixels.begin(), 512, 0xFF000000);
        std::fill_n(picture.pixels.begin() + 448, 4, colour);
        const Bytes png = media::encodePng(picture);
        return std::string(png.begin(), png.end());
    };
    shell.folder.write("strip/0.png", page(0));
    shell.folder.write("strip/400.png", edge(0xFF282828));
    shell.folder.write("strip/500.png", edge(0xFF000000));
    CHECK(shell.ask({"load", "strip"})["metrics"]["last_change_ms"] == 400);
    shell.folder.write("strip/600.png", edge(0xFF909090));
    CHECK(shell.ask({"load", "strip"})["metrics"]["last_change_ms"] == 600);
}
