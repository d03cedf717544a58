#include "tests/cli/shell.h"
#include "tests/support/clips.h"

using namespace framelens;
using nlohmann::json;
using test::LaunchClip;
using test::Words;
namespace fs = std::filesystem;

namespace {

struct WithLaunch : test::Shell {
    WithLaunch() { test::makeLaunchClip(folder / "launch.mp4"); }

    /// The launch again, through an ffmpeg filter.
    void refilm(const std::string& name, const std::string& filter) const {
        fs::create_directories((folder / name).parent_path());
        test::runFfmpeg({"-i", "launch.mp4", "-vf", filter, "-pix_fmt", "yuv420p", name});
    }

    void tagCaptureRate(const std::string& name, const std::string& rate) const {
        test::runFfmpeg({"-i", "launch.mp4", "-c", "copy", "-movflags", "use_metadata_tags",
                         "-metadata", "com.android.capture.fps=" + rate, folder / name});
    }

    double responseMs(Words words) {
        words.insert(words.begin(), {"time", "--start", "15", "--end", "60"});
        return ask(words)["response_ms"];
    }
};

} // namespace

TEST_CASE_METHOD(WithLaunch, "scenes proposes a file's launch, and goes on after a bad input") {
    CHECK(run({"scenes", "absent.mp4", "launch.mp4", "run.csv", "7", "--json"}) == 2);
    json answer = json::parse(out);
    CHECK(answer["refused"].size() == 3);
    REQUIRE(answer["scenes"].size() == 1);
    json scene = answer["scenes"][0];
    CHECK(scene["name"] == "Scene 1");
    CHECK(scene["start_frame"] == LaunchClip::touch);
    CHECK(scene["first_change_frame"] == LaunchClip::splash);
    CHECK(scene["end_frame"] == LaunchClip::content);
    CHECK(scene["response_ms"] == 1500);
    CHECK(scene["resolution_ms"].get<double>() == Approx(33.333).margin(0.001));
    CHECK(scene["status"] == "proposed");
    CHECK(scene["source"] == (folder / "launch.mp4").string());
    CHECK_FALSE(fs::exists("library.framelens"));
}

TEST_CASE_METHOD(WithLaunch, "scenes takes areas in pixels, and says why it finds nothing") {
    json answer =
        ask({"scenes", "launch.mp4", "--ignore", "0,0,144,128", "--ignore=0,128,999,999"});
    CHECK(answer["scenes"].empty());
    CHECK(answer["sources"][0]["why_none"].is_string());

    for (const char* area : {"1,2,3", "1,2,3,0", "-1,2,3,4", "a,b,c,d", "1,2,3,4,", "0.5,0,1,1"}) {
        checkRefused({"scenes", "launch.mp4", std::string("--watch=") + area}, "width and height");
    }
    checkRefused({"scenes", "launch.mp4", "--ignore", "144,0,5,5"}, "144x256");
    checkRefused({"scenes", "launch.mp4", "--like", "Launch"}, "3:Launch");
    checkRefused({"scenes", "launch.mp4", "--end-image", "run.csv"}, "run.csv");
}

TEST_CASE_METHOD(WithLaunch, "an end image finds and names its scene") {
    ask({"frame", "launch.mp4", "70", "-o", "end.png"});
    json scenes =
        ask({"scenes", "launch.mp4", "--end-image", "end.png", "--name", "Open"})["scenes"];
    REQUIRE(scenes.size() == 1);
    CHECK(scenes[0]["name"] == "Open");
    CHECK(scenes[0]["end_frame"] == LaunchClip::content);
}

TEST_CASE_METHOD(WithLaunch, "a scene file finds its scene without the library or the video") {
    for (const auto& [side, pace] : {std::pair{"old", "1.1"}, std::pair{"new", "1.3"}}) {
        fs::create_directory(side);
        test::runFfmpeg(
            {"-itsscale", pace, "-i", "launch.mp4", "-c", "copy", folder / side / "a.mp4"});
    }
    ask({"import", "launch.mp4"});
    ask({"time", "1", "--start", "15", "--end", "60", "--scene", "Open: cold"});
    const json expected = ask({"scenes", "new", "--like", "1:Open: cold"})["scenes"];
    ask({"export", "1", "-o", "cold.framelens"});
    fs::remove("launch.mp4");
    fs::remove("library.framelens");

    const std::string like = "cold.framelens:Open: cold";
    const json found = ask({"scenes", "new", "--like", like})["scenes"];
    CHECK(found == expected);
    CHECK(found.at(0)["end_frame"] == LaunchClip::content);
    CHECK(run({"compare", "old", "new", "--like", like}) == 0);
    CHECK_THAT(out, containsText("Open: cold is 300 ms slower"));
    CHECK_FALSE(fs::exists("library.framelens"));

    checkRefused({"scenes", "new", "--like", "cold.framelens:Opn"}, "Choose from \"Open: cold\"");
    checkRefused({"scenes", "new", "--like", "absent.framelens:Open"}, "absent.framelens");
    checkRefused({"scenes", "new", "--like", like, "--save"}, "import the scene file");
    ask({"import", "old", "new"});
    ask({"export", "1", "2", "-o", "both.framelens"});
    checkRefused({"scenes", "new", "--like", "both.framelens:Open"}, "one session");
}

TEST_CASE_METHOD(WithLaunch, "one pick is applied to folders of clips, and their runs are listed") {
    refilm("Shop/1.9/a.mp4", "null");
    refilm("Shop/1.9/b.mp4", "tpad=start=6:start_mode=clone");
    refilm("Shop/1.10/a.mp4", "setpts=2*PTS,fps=30");
    refilm("Shop/1.10/b.mp4", "trim=end_frame=10");
    ask({"import", "Shop/1.9/a.mp4", "--app", "Shop", "--app-version", "1.9"});
    ask({"time", "1", "--start", "15", "--end", "60", "--scene", "Launch: cold"});
    checkRefused({"scenes", "Shop", "--like", "1:Lunch"}, "Choose from \"Launch: cold\"");
    CHECK(ask({"scenes", "Shop", "--like", "1:Launch: cold", "--save"})["scenes"].size() == 3);

    json runs = ask({"runs", "1"});
    CHECK(runs == ask({"runs", "shop", "--scene", "Launch: cold"}));
    json versions = runs["scenes"][0]["versions"];
    REQUIRE(versions.size() == 2);
    CHECK(versions[0]["version"] == "1.9");
    CHECK(versions[0]["count"] == 2);
    CHECK(versions[0]["confirmed"] == 1);
    CHECK(versions[0]["median_ms"] == 1500);
    CHECK(versions[1]["median_ms"] == 3000);
    CHECK(versions[1]["missing"] == 1);
    CHECK(run({"runs"}) == 0);
    CHECK_THAT(out, containsText("3,000.0 ms") && containsText("(missing)"));
}

TEST_CASE_METHOD(WithLaunch, "edit decides on a proposal, and a new search leaves that alone") {
    ask({"scenes", "launch.mp4", "--save", "--ignore", "0,0,144,8"});
    CHECK(ask({"show", "1"})["video"]["areas"][0]["pixels"] == "0,0,144,8");
    checkRefused({"edit", "1", "--exclude", "Scene 1"}, "--reason");
    checkRefused({"edit", "1", "--accept", "Scene 2"}, "no scene named");

    json excluded = ask({"edit", "1", "--exclude", "Scene 1", "--reason", "warm start"})["scenes"];
    CHECK(excluded[0]["status"] == "excluded");
    CHECK(excluded[0]["reason"] == "warm start");
    ask({"scenes", "1", "--save"});
    CHECK(ask({"show", "1"})["scenes"] == excluded);

    CHECK(ask({"edit", "1", "--accept", "Scene 1"})["scenes"][0]["status"] == "confirmed");
    CHECK(ask({"edit", "1", "--delete-scene", "Scene 1", "--clear-areas"})["scenes"].empty());
    CHECK(ask({"show", "1"})["video"]["areas"].empty());
}

TEST_CASE_METHOD(WithLaunch, "an excluded scene of no length has no response time, not 0") {
    ask({"import", "launch.mp4"});
    ask({"time", "1", "--start", "0", "--end", "0", "--scene", "Launch"});
    const json shown = ask({"edit", "1", "--exclude", "Launch", "--reason", "another app"});
    CHECK(shown["scenes"][0]["response_ms"].is_null());
}

TEST_CASE_METHOD(WithLaunch, "a pick replaces the proposal under it, and keeps an exclusion") {
    ask({"scenes", "launch.mp4", "--save"});
    ask({"time", "1", "--start", "15", "--end", "60", "--scene", "Launch"});
    REQUIRE(ask({"show", "1"})["scenes"].size() == 1);
    ask({"edit", "1", "--exclude", "Launch", "--reason", "warm start"});
    ask({"time", "1", "--start", "15", "--end", "61", "--scene", "Launch"});
    CHECK(ask({"show", "1"})["scenes"][0]["reason"] == "warm start");
}

TEST_CASE_METHOD(WithLaunch, "runs take the example's capture rate, with a doubt if it misfits") {
    test::runFfmpeg({"-itsscale", "4", "-i", "launch.mp4", "-c", "copy", "slow.mp4"});
    test::runFfmpeg({"-itsscale", "4", "-i", "launch.mp4", "-c", "copy", "slow.mkv"});
    ask({"import", "slow.mp4"});
    ask({"time", "1", "--start", "15", "--end", "60", "--scene", "Launch", "--capture-fps", "30"});
    const json alike = ask({"scenes", "slow.mkv", "--like", "1:Launch", "--save"})["scenes"][0];
    CHECK(alike["response_ms"].get<double>() == Approx(1500).margin(5));

    test::runFfmpeg({"-i", "launch.mp4", "-r", "7.5", "-vf", "setpts=PTS*1.9", "quick.mp4"});
    const json quick = ask({"scenes", "quick.mp4", "--like", "1:Launch"})["scenes"][0];
    CHECK_THAT(quick["reason"].get<std::string>(), containsText("capture rate"));
}

TEST_CASE_METHOD(WithLaunch, "slow motion is timed by its tag, or by the rate given") {
    tagCaptureRate("slow.mp4", "240.000000");
    CHECK(responseMs({"slow.mp4"}) == Approx(187.5));
    CHECK(responseMs({"slow.mp4", "--capture-fps", "120"}) == Approx(375));
    for (const std::string rate : {"30", "60", "nan", "1e300"}) {
        tagCaptureRate(rate + ".mp4", rate);
        CHECK(responseMs({rate + ".mp4"}) == 1500);
    }
    checkRefused({"time", "slow.mp4", "--start", "0", "--end", "1", "--capture-fps", "0"},
                 "from 1");

    ask({"import", "slow.mp4"});
    CHECK(responseMs({"1", "--scene", "open"}) == Approx(187.5));
    const auto rescaled = [&](const std::string& rate) -> double {
        return ask({"edit", "1", "--capture-fps", rate})["scenes"][0]["response_ms"];
    };
    CHECK(rescaled("480") == Approx(93.75));
    CHECK(responseMs({"1"}) == Approx(93.75));
    CHECK(rescaled("auto") == Approx(187.5));

    folder.write("segments.mp4", test::readFile("slow.mp4") + std::string("\0\0\0\x1Fsefd", 8) +
                                     "SlowMotion_Data1:2*SEFT");
    responseMs({"segments.mp4"});
    CHECK_THAT(err, containsText("Set the capture rate"));
}

TEST_CASE_METHOD(test::Shell, "every command warns of a cut video, and refuses an unfinished one") {
    const auto cutShort = [&](const std::string& name, const test::Arguments& output) {
        const std::string whole =
            test::readFile(test::makeNumberedClip(folder / name, {.output = output}));
        folder.write(name, whole.substr(0, whole.size() * 3 / 4));
    };
    cutShort("cut.mp4", {"-g", "1", "-movflags", "faststart"});
    cutShort("unfinished.mp4", {"-g", "1"});
    for (Words words : {Words{"analyze"},
                        {"import"},
                        {"dedup"},
                        {"scenes"},
                        {"scenes", "--save"},
                        {"frame", "3", "-o", "out.png"},
                        {"time", "--start", "0", "--end", "3"}}) {
        words.insert(words.begin() + 1, "cut.mp4");
        CAPTURE(words);
        ask(words);
        CHECK_THAT(err, containsText("damaged or cut short"));
        words[1] = "unfinished.mp4";
        checkRefused(words, "recording was not finished");
    }
}
