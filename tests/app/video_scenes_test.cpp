#include "framelens/app/video.h"
#include "framelens/vision/scene_search.h"
#include "framelens/vision/trace.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace framelens::test;
using std::filesystem::path;

TEST_CASE("A launch is proposed whatever encoded it") {
    const auto [name, options] = GENERATE(table<std::string, Arguments>({
        {"copy.mkv", {"-c", "copy"}},
        {"coarse.mp4", {"-c:v", "libx264", "-crf", "34", "-g", "10"}},
        {"large.mp4", {"-vf", "scale=540:960", "-c:v", "mpeg4", "-q:v", "8"}},
        {"dithered.gif", {}},
    }));
    const TempFolder folder;
    Arguments arguments{"-i", makeLaunchClip(folder / "launch.mp4").string()};
    arguments.insert(arguments.end(), options.begin(), options.end());
    arguments.push_back((folder / name).string());
    runFfmpeg(arguments);

    const VideoAnalysis analysis = app::analyseVideo(folder / name, {.trace = true});
    const vision::Findings findings = vision::proposeScenes({analysis.index, analysis.trace});
    CAPTURE(name);
    REQUIRE(findings.proposals.size() == 1);
    CHECK(findings.proposals[0].start == LaunchClip::touch);
    CHECK(findings.proposals[0].firstChange == LaunchClip::splash);
    CHECK(findings.proposals[0].end == LaunchClip::content);
}

TEST_CASE("A trace is made only when asked for, and does not depend on the dedup settings") {
    const TempFolder folder;
    const path file = makeNumberedClip(folder / "clip.mp4", {.frames = 4, .size = {768, 512}});
    const Bytes trace = app::analyseVideo(file, {.trace = true}).trace;
    const DedupSettings other{.mode = DedupMode::Ssim, .threshold = 0.5, .fullSize = true};

    CHECK(vision::isCurrentTrace(trace));
    CHECK(app::analyseVideo(file, {.dedup = other, .trace = true}).trace == trace);
    CHECK(app::analyseVideo(file, {}).trace.empty());
}
