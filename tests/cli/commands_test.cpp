#include "framelens/core/files.h"
#include "framelens/media/picture_codec.h"
#include "tests/cli/shell.h"
#include "tests/support/clips.h"

#include <SQLiteCpp/Database.h>

using namespace framelens;
using nlohmann::json;
using test::Shell;
using test::Words;
namespace fs = std::filesystem;

TEST_CASE_METHOD(Shell, "without a command the window is asked for") {
    CHECK(std::get<cli::WindowRequest>(outcome({})).paths.empty());
    const auto request = std::get<cli::WindowRequest>(outcome({"run.csv", "[a,b]"}));
    CHECK(request.library == "library.framelens");
    CHECK(request.paths == std::vector<fs::path>{"run.csv", "[a,b]"});
    checkRefused({"analyse", "run.csv"}, "Did you mean \"analyze\"?");
    checkRefused({"captures/absent.csv"}, "Check the path");
    checkRefused({"--verbose"}, "--verbose");
}

TEST_CASE_METHOD(Shell, "a library by itself is opened, and a bundle is imported") {
    ask({"import", "run.csv"});
    ask({"export", "1", "-o", "bundle.framelens"});
    const auto opening = [](const std::string& file) {
        std::ostringstream unused;
        return std::get<cli::WindowRequest>(cli::run(Words{file}, unused, unused));
    };
    CHECK(opening("library.framelens").library == "library.framelens");
    CHECK(opening("library.framelens").paths.empty());
    CHECK(opening("bundle.framelens").paths == std::vector<fs::path>{"bundle.framelens"});
}

TEST_CASE_METHOD(Shell, "every command is listed, and has help with an example") {
    const std::string command = GENERATE("analyze", "import", "list", "show", "edit", "remove",
                                         "export", "dedup", "frame", "time", "scenes", "runs");
    CHECK(run({"--help"}) == 0);
    CHECK_THAT(out, containsText("\n  " + command + " "));
    CHECK(run({command, "--help"}) == 0);
    CHECK_THAT(out, containsText("Example:\n  framelens " + command) && containsText("--json"));
    CHECK(run({"--version"}) == 0);
    CHECK(out.starts_with("FrameLens "));
}

TEST_CASE_METHOD(Shell, "analyze gives the figures of a capture or of a range") {
    json whole = ask({"analyze", "run.csv", "--refresh", "50"});
    CHECK(whole["metrics"]["frames"].dump() == "200");
    CHECK(whole["metrics"]["average_fps"] == 40);
    CHECK(whole["metrics"].at("draw_ms_p50").is_null());
    CHECK(whole["missing"].contains("draw_ms_p50"));
    CHECK(whole["fps"] == json({25, 25, 50, 50, 50}));
    CHECK(whole["stability_chart"][25] == 40);
    CHECK(whole["refresh_source"] == "user");
    CHECK(whole["profile"] == "game");
    CHECK(ask({"analyze", "run.csv", "--to", "2"})["metrics"]["median_fps"] == 25);
    CHECK(ask({"analyze", "run.csv", "--from=1", "--to=4"})["fps"] == json({25, 50, 50}));
}

TEST_CASE_METHOD(Shell, "text output has the figures, and the reason for a missing one") {
    const std::string reason = ask({"analyze", "run.csv"})["missing"]["draw_ms_p50"];
    CHECK(run({"analyze", "run.csv"}) == 0);
    CHECK_THAT(out, containsText("Median FPS") && containsText(reason));
}

TEST_CASE_METHOD(Shell, "bad options are usage errors") {
    for (const char* bad : {"nan", "inf", "-1", "1,5", "", "1e300"}) {
        checkRefused({"analyze", "run.csv", "--from", bad}, "--from");
    }
    checkRefused({"analyze", "run.csv", "--from", "3", "--to", "2"}, "after --from");
    checkRefused({"analyze", "run.csv", "--from", "5"}, "outside the capture");
    checkRefused({"analyze", "run.csv", "--to", "1", "--to", "2"}, "--to");
    checkRefused({"analyze", "run.csv", "--refresh", "0"}, "1 to 1000");
    checkRefused({"analyze", "run.csv", "--profile", "film"}, "game or app");
    checkRefused({"analyze", "run.csv", "--stream", "other"}, "No stream");
    checkRefused({"analyze", "run.csv", "--format", "other"}, "presentmon");
    checkRefused({"analyze", "run.csv", "more.csv"}, "more.csv");
    checkRefused({"analyze"}, "PATH");
    checkRefused({"dedup", "clip.mp4", "--threshold", "1.01"}, "0 to 1");
    checkRefused({"dedup", "clip.mp4", "--mode", "sha"}, "md5, ssim or changes");
    checkRefused({"show", "first"}, "whole number");
}

TEST_CASE_METHOD(Shell, "only import creates a library") {
    ask({"analyze", "run.csv"});
    CHECK(ask({"list"})["sessions"] == json::array());
    checkRefused({"show", "1"}, "no library");
    checkRefused({"remove", "1"}, "no library");
    checkRefused({"time", "1", "--start", "0", "--end", "1"}, "no library");
    CHECK_FALSE(fs::exists("library.framelens"));
}

TEST_CASE_METHOD(Shell, "a session is imported, found, shown, edited and removed") {
    json stored = ask({"import", "--tag", "b", "--tag", "a", "run.csv", "--app", "Shop"});
    CHECK(stored["sessions"][0]["tags"] == json({"a", "b"}));
    CHECK(ask({"list", "shop"})["sessions"].size() == 1);
    CHECK(ask({"list", "shop", "mall"})["sessions"].empty());
    CHECK(ask({"show", "1"})["metrics"] == ask({"analyze", "run.csv"})["metrics"]);
    CHECK(ask({"show", "1"})["metrics"] == stored["sessions"][0]["metrics"]);

    CHECK(ask({"show", "1", "--profile", "app"})["profile"] == "app");
    CHECK(ask({"show", "1"})["profile"] == "game");
    json edited = ask({"edit", "1", "--profile", "app", "--untag", "a", "--app", ""});
    CHECK(edited["tags"] == json({"b"}));
    CHECK(edited["app"].get<std::string>().empty());
    CHECK(ask({"show", "1"})["profile"] == "app");
    CHECK(ask({"show", "1", "--profile", "auto"})["profile"] == "game");

    checkRefused({"edit", "1", "--name", ""}, "--name");
    CHECK(ask({"remove", "1"})["removed"] == 1);
    checkRefused({"show", "1"}, "no session 1");
}

TEST_CASE_METHOD(Shell, "import stores what it can, and says what it did not") {
    CHECK(run({"import", "absent.csv", "run.csv", "--json"}) == 2);
    CHECK_THAT(err, containsText("absent.csv"));
    CHECK(json::parse(out)["sessions"][0]["new"] == true);
    CHECK(json::parse(out)["refused"].size() == 1);
    CHECK(ask({"import", "run.csv"})["sessions"][0]["new"] == false);
    CHECK_THAT(err, containsText("already in the library as session 1"));
}

TEST_CASE_METHOD(Shell, "odd names give valid JSON and harmless text") {
    fs::rename("run.csv", "caf\xE9.csv");
    json stored = ask({"import", "caf\xE9.csv", "--app", "\x1B[2J\n\"β\"", "--tag", "[a,b]"});
    CHECK(stored["sessions"][0]["app"] == "\x1B[2J\n\"β\"");
    CHECK(stored["sessions"][0]["tags"] == json({"[a,b]"}));
    CHECK_THAT(ask({"show", "1"})["source"].get<std::string>(), containsText("caf\uFFFD.csv"));
    for (const Words& words : {Words{"list"}, Words{"show", "1"}}) {
        CHECK(run(words) == 0);
        CHECK_THAT(out, containsText("\\x1b[2J\\x0a\"β\""));
    }
}

TEST_CASE_METHOD(Shell, "dedup, frame and time number a file's frames alike") {
    test::makeNumberedClip(folder / "clip.mp4");
    json folded = ask({"dedup", "clip.mp4", "--mode", "md5", "--md5"});
    CHECK(folded["frames"] == 48);
    CHECK(folded["times_ms"][30] == 1000);
    CHECK(folded["kept"].size() == 48);
    CHECK(folded["md5"].size() == 48);
    CHECK(ask({"time", "clip.mp4", "--start", "3", "--end", "18"})["response_ms"] == 500);
    CHECK(ask({"frame", "clip.mp4", "17", "-o", "out.png"})["width"] == 192);

    checkRefused({"frame", "clip.mp4", "48", "-o", "out.png"}, "from 0 to 47");
    checkRefused({"frame", "clip.mp4", "0", "-o", "clip.mp4"}, ".png");
    checkRefused({"time", "clip.mp4", "--start", "9", "--end", "3"}, "comes before");
    checkRefused({"time", "clip.mp4", "--start", "0", "--end", "3", "--scene", "a"}, "Import");
    CHECK(ask({"analyze", "clip.mp4"})["metrics"].at("frames") == 47);
    CHECK(test::numberIn(media::decodePicture(readWholeFile("out.png"))) == 17);
    CHECK_FALSE(fs::exists("library.framelens"));
}

TEST_CASE_METHOD(Shell, "a session's timing outlives its video, and a file wins over an id") {
    test::makeNumberedClip(folder / "clip.mp4");
    ask({"import", "clip.mp4"});
    fs::rename("clip.mp4", "moved.mp4");
    ask({"time", "1", "--start", "3", "--end", "18", "--scene", "open"});
    CHECK(ask({"show", "1"})["scenes"][0]["response_ms"] == 500);
    checkRefused({"frame", "1", "5", "-o", "out.png"}, "moved or deleted");
    checkRefused({"dedup", "1"}, "edit 1 --relink");
    CHECK_THAT(ask({"show", "1"})["warnings"].dump(), containsText("edit 1 --relink"));
    ask({"edit", "1", "--relink", "moved.mp4", "--video-offset", "-1.5"});
    CHECK(ask({"show", "1"})["video"]["offset_s"] == -1.5);
    ask({"frame", "1", "5", "-o", "out.png"});
    CHECK(ask({"dedup", "1"}) == ask({"dedup", "moved.mp4"}));

    fs::rename(test::makeNumberedClip(folder / "slow.mp4", {.fps = 15}), "1");
    CHECK(ask({"time", "1", "--start", "3", "--end", "18"})["response_ms"] == 1000);
}

TEST_CASE_METHOD(Shell, "a short range is measured, with a warning") {
    CHECK(ask({"analyze", "run.csv", "--to", "0.01"})["metrics"]["average_fps"] == 0);
    CHECK_THAT(err, containsText("holds 0 frames"));
    CHECK(ask({"analyze", "run.csv", "--from", "4.5"})["metrics"]["frames"] == 25);
    CHECK_THAT(err, containsText("less than a second"));
    ask({"analyze", "run.csv", "--from", "4"});
    CHECK_THAT(err, !containsText("unreliable"));
}

TEST_CASE_METHOD(Shell,
                 "list measures outdated sessions again, and leaves janks out of its table") {
    ask({"import", "run.csv"});
    SQLite::Database("library.framelens", SQLite::OPEN_READWRITE)
        .exec("UPDATE sessions SET metrics_version = 0; UPDATE metrics SET value = 1");
    CHECK(ask({"list"})["sessions"][0]["metrics"]["frames"] == 200);
    CHECK(run({"list"}) == 0);
    CHECK_THAT(out, containsText("Median FPS") && !containsText("Janks"));
}

TEST_CASE_METHOD(Shell, "a median of 0 gets a warning for the range that has it") {
    folder.write("frozen.csv", test::frameTimesCsv({{50, 20}, {1, 5000}}));
    ask({"analyze", "frozen.csv"});
    CHECK_THAT(err, containsText("The median is 0 FPS"));
    ask({"analyze", "frozen.csv", "--to", "1"});
    CHECK_THAT(err, !containsText("The median is 0 FPS"));
}
