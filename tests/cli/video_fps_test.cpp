#include "tests/cli/shell.h"
#include "tests/support/clips.h"

#include <fstream>

using namespace framelens;
using test::Shell;

namespace {

/// Encodes one of ffmpeg's sources, with a keyframe that falls on new and repeated pictures alike.
void record(const std::string& file, const std::string& source, const char* quality = "24") {
    test::runFfmpeg({"-f", "lavfi", "-i", source, "-fps_mode", "passthrough", "-c:v", "libx264",
                     "-preset", "veryfast", "-crf", quality, "-g", "45", "-threads", "1",
                     "-pix_fmt", "yuv420p", file});
}

/// Two seconds and a little of a letterboxed game, recorded at 60 FPS.
std::string gameAt(int fps) {
    return "testsrc2=s=320x140:d=2.2:r=" + std::to_string(fps) + ",pad=320:180:0:20,fps=60";
}

/// A small square that moves by 2 pixels in each of frames `from` to `to` of 240.
std::string squareMoving(int from, int to) {
    return "color=gray:s=512x96:r=60:d=4[a];color=white:s=12x12:r=60[b];[a][b]overlay=y=40:"
           "shortest=1:x='2*clip(round(60*t)," +
           std::to_string(from - 1) + "," + std::to_string(to) + ")'";
}

} // namespace

TEST_CASE("Frame rate from video is the game's, not the recording's") {
    Shell shell;
    const int fps = GENERATE(20, 30, 45, 60);
    record("game.mp4", gameAt(fps) + ",noise=alls=2:allf=t");
    const auto result = shell.ask({"analyze", "game.mp4"});
    CHECK(result["metrics"]["median_fps"] == fps);
    CHECK(result["frames_from"] == "video");
    CHECK(result["profile"] == "app");
    CHECK(result["refresh_hz"] == 60);
    CHECK_THAT(shell.err, containsText("cannot exceed the recording's rate of 60 FPS"));
    CHECK_THAT(shell.err, !containsText("encoder noise"));
}

TEST_CASE("Frame rate from video is that of a small object beside a slower panel") {
    Shell shell;
    const std::string side = GENERATE("8", "32");
    const int panelFps = GENERATE(20, 30);
    record("mixed.mp4", "testsrc2=s=320x180:d=2.2:r=" + std::to_string(panelFps) +
                            ",fps=60,pad=640:360:color=gray[a];color=white:r=60:s=" + side + "x" +
                            side + "[b];[a][b]overlay=y=300:shortest=1:x='2*round(60*t)'");
    // The first step, and one on a keyframe, may still be taken for repeats.
    CHECK(shell.ask({"analyze", "mixed.mp4"})["metrics"]["median_fps"] >= 58);
    CHECK_THAT(shell.err, !containsText("encoder noise"));
}

TEST_CASE("The counters beside a still video have figures, over the recording") {
    Shell shell;
    std::filesystem::create_directory("rest");
    record("rest/screen.mp4", "color=gray:s=64x64:r=10:d=2.1");
    std::ofstream("rest/counters.csv") << "time_s,cpu_pct\n0,10\n1,10\n2,10\n3,90\n4,90\n";
    const auto result = shell.ask({"analyze", "rest"});
    CHECK(result["metrics"]["frames"].is_null());
    REQUIRE(result["resources"].size() == 1);
    CHECK(result["resources"][0]["figures"]["cpu_pct_mean"] == 10);
    CHECK(shell.run({"analyze", "rest"}) == 0);
    CHECK_THAT(shell.out, containsText("cpu_pct"));
    CHECK(shell.run({"report", "rest", "-o", "rest.html"}) == 0);
}

TEST_CASE("Frame rate from video finds a stall, and takes a still screen for idle time") {
    Shell shell;
    record("stall.mp4", gameAt(60) + ",select='not(between(n,70,75))',fps=60");
    const auto stalled = shell.ask({"analyze", "stall.mp4"});
    CHECK(stalled["metrics"]["frame_ms_max"].get<double>() == Approx(7000.0 / 60).margin(0.01));
    CHECK(stalled["drops"].size() == 1);

    record("app.mp4", squareMoving(61, 180));
    const auto app = shell.ask({"analyze", "app.mp4"});
    CHECK(app["metrics"]["active_fps"].get<double>() == Approx(60));
    CHECK(app["metrics"]["janks"] == 0);
    CHECK(app["idle"].size() == 2);
    // As a game, it ends in a freeze of 59 frames.
    const auto game = shell.ask({"analyze", "app.mp4", "--profile", "game", "--from", "2"});
    CHECK(game["metrics"]["frame_ms_max"].get<double>() == Approx(59000.0 / 60).margin(0.01));
}

TEST_CASE("Frame rate from video: a still picture has none, however noisy") {
    Shell shell;
    record("still.mp4",
           "testsrc2=s=320x180:r=60,trim=end_frame=1,loop=119:1,setpts=N/60/TB,"
           "noise=alls=6:allf=t",
           "18");
    CHECK(shell.ask({"analyze", "still.mp4"})["metrics"]["frames"].is_null());
    shell.checkRefused({"analyze", "still.mp4", "--from", "1"}, "never changes");
}

TEST_CASE("Frame rate from video follows timestamps, and real time in slow motion") {
    Shell shell;
    record("variable.mp4", gameAt(60) + ",select='not(between(n,61,119))+not(mod(n,3))'");
    CHECK(shell.ask({"analyze", "variable.mp4"})["fps"] == nlohmann::json{60, 20});

    test::runFfmpeg({"-itsscale", "0.01", "-i", "variable.mp4", "-c", "copy", "bunched.mp4"});
    shell.checkRefused({"analyze", "bunched.mp4", "--from", "0"}, "too bunched");

    // Filmed at 240 FPS and stored at 30: a picture lasts four frames.
    record("slow.mp4", "testsrc2=s=320x180:r=60:d=1.1,fps=240,settb=1/30,setpts=N,fps=30");
    REQUIRE(shell.run({"import", "slow.mp4"}) == 0);
    REQUIRE(shell.run({"edit", "1", "--capture-fps", "240"}) == 0);
    CHECK(shell.ask({"show", "1"})["metrics"]["median_fps"] == 60);
    CHECK(shell.ask({"list"})["sessions"][0]["metrics"]["median_fps"] == 60);
}

TEST_CASE("Frame rate from video outlives the file, and is compared, gated and reported") {
    Shell shell;
    record("fast.mp4", gameAt(60));
    record("slow.mp4", gameAt(30));
    shell.run({"compare", "fast.mp4", "slow.mp4"});
    CHECK_THAT(shell.out, containsText("Median FPS is 30"));
    CHECK_THAT(shell.out + shell.err, containsText("are from video"));
    shell.run({"compare", "run.csv", "slow.mp4"});
    CHECK_THAT(shell.out + shell.err, containsText("slow is from video and that of run from a"));
    CHECK(shell.run({"check", "--candidate", "fast.mp4", "--rule", "median_fps >= 55"}) == 0);
    CHECK(shell.run({"check", "--candidate", "slow.mp4", "--rule", "median_fps >= 55"}) == 1);

    REQUIRE(shell.run({"import", "slow.mp4"}) == 0);
    REQUIRE(shell.run({"export", "1", "-o", "sent.framelens"}) == 0);
    REQUIRE(shell.run({"report", "1", "-o", "report.md"}) == 0);
    std::ostringstream report;
    report << std::ifstream("report.md").rdbuf();
    CHECK_THAT(report.str(), containsText("from video, at most 60 FPS"));
    REQUIRE(shell.run({"remove", "1"}) == 0);
    std::filesystem::remove("slow.mp4");
    REQUIRE(shell.run({"import", "sent.framelens"}) == 0);
    CHECK(shell.ask({"show", "2"})["metrics"]["median_fps"] == 30);
}

TEST_CASE("Frame rate from video is doubted where the encoder has blurred the frames together") {
    Shell shell;
    record("dark.mp4", gameAt(30) + ",lutyuv=y=16+(val-16)/5:u=128:v=128", "34");
    CHECK(shell.run({"check", "--candidate", "dark.mp4", "--rule", "median_fps >= 1"}) == 3);
    shell.ask({"analyze", "dark.mp4"});
    CHECK_THAT(shell.err, containsText("does not clearly separate change from encoder noise"));
}

TEST_CASE("Frame rate from video stays out of a comparison of launches until it is asked for") {
    Shell shell;
    test::makeLaunchClip(shell.folder / "before.mp4");
    test::runFfmpeg({"-i", "before.mp4", "-vf", "setpts=2*PTS", "-r", "15", "after.mp4"});
    shell.run({"compare", "before.mp4", "after.mp4"});
    CHECK_THAT(shell.out, containsText("slower"));
    CHECK_THAT(shell.out + shell.err, !containsText("FPS") && !containsText("refresh rates"));
    shell.run({"compare", "before.mp4", "after.mp4", "--profile", "app"});
    CHECK_THAT(shell.out, containsText("FPS"));
}
