#include "framelens/core/error.h"
#include "framelens/media/frame_reader.h"
#include "framelens/media/video_file.h"
#include "framelens/media/video_scan.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/display_matrix.h"
#include "tests/support/temp_folder.h"

#include <algorithm>
#include <numeric>
#include <random>

using namespace framelens;
using namespace framelens::test;
using media::FrameReader;
using std::filesystem::path;

namespace {

using Numbers = std::vector<FrameNumber>;

const Arguments openGop{"-c:v",    "libx264",      "-pix_fmt",
                        "yuv420p", "-x264-params", "open-gop=1:keyint=12:b-adapt=0:scenecut=0"};

/// Gaps of one, two or three frames, and a pause of two seconds.
const std::string variableRate = "setpts='N+floor(N/3)+floor(N/7)+60*gte(N,20)'";

Numbers counting(FrameNumber first, int count) {
    Numbers numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

std::shared_ptr<Video> indexed(const path& file) {
    return std::make_shared<Video>(Video{.path = file, .index = media::indexVideo(file)});
}

Picture firstPicture(const path& file) {
    return FrameReader(indexed(file)).picture(0);
}

/// Fetches every frame forwards, backwards and shuffled, with and without a cache to help.
void checkAccess(const path& file, const Numbers& shown) {
    const auto video = indexed(file);
    REQUIRE(video->index.frameCount() == static_cast<int>(shown.size()));

    const Numbers forwards = counting(0, video->index.frameCount());
    Numbers shuffled = forwards;
    std::ranges::shuffle(shuffled, std::mt19937(7));
    for (const std::size_t cacheBytes : {std::size_t{0}, std::size_t{300'000}}) {
        FrameReader reader(video, cacheBytes);
        for (const Numbers& order : {forwards, {forwards.rbegin(), forwards.rend()}, shuffled}) {
            Numbers found(shown.size());
            for (const FrameNumber frame : order) {
                found[frame] = numberIn(reader.picture(frame));
            }
            CHECK(found == shown);
        }
    }
}

void checkLowerHalfColour(const Picture& picture) {
    const auto [width, height] = picture.size;
    const std::uint32_t pixel = picture.pixels.at(height * 3 / 4 * width + width / 2);
    for (const int shift : {0, 8, 16, 24}) {
        CHECK((pixel >> shift & 0xFF) == Approx(numberedClipColour >> shift & 0xFF).margin(3));
    }
}

/// The whole is that frame in its colours, and a part at odd offsets is cut from the same pixels.
void checkCompactFrame(const std::shared_ptr<Video>& video, FrameNumber frame, Size size) {
    const media::CompactFrame compact = FrameReader(video).compact(frame, size);
    const Picture whole = compact.picture({0, 0, size});
    REQUIRE(whole.size == size);
    CHECK(numberIn(whole) == frame);
    const auto red = [](std::uint32_t pixel) { return static_cast<int>(pixel >> 16 & 0xFF); };
    const auto green = [](std::uint32_t pixel) { return static_cast<int>(pixel >> 8 & 0xFF); };
    CHECK(std::abs(red(whole.pixels.back()) - red(numberedClipColour)) <= 5);
    CHECK(std::abs(green(whole.pixels.back()) - green(numberedClipColour)) <= 5);

    const media::Region region{67, 3, {size.width - 70, size.height - 8}};
    const Picture part = compact.picture(region);
    REQUIRE(part.size == region.size);
    int worst = 0;
    for (int y = 0; y < part.size.height; ++y) {
        for (int x = 0; x < part.size.width; ++x) {
            const std::uint32_t expected = whole.pixels[(region.y + y) * size.width + region.x + x];
            worst = std::max(
                worst, std::abs(green(part.pixels[y * part.size.width + x]) - green(expected)));
        }
    }
    CHECK(worst <= 40); // Colour planes may be smoothed; a shift by a pixel would give over 200.
}

} // namespace

TEST_CASE("Every frame is found in any order") {
    const auto [name, options] = GENERATE(table<std::string, ClipOptions>({
        {"open-gop.mp4", {.filter = variableRate, .output = openGop}},
        {"open-gop.mkv", {.filter = variableRate, .output = openGop}},
        {"open-gop.ts", {.filter = variableRate, .output = openGop}},
        {"no-pts.avi", {.output = openGop}},
        {"bare.h264", {.output = openGop}},
        {"hevc.mov",
         {.filter = variableRate,
          .output = {"-c:v", "libx265", "-pix_fmt", "yuv420p", "-x265-params",
                     "keyint=12:log-level=none"}}},
        {"vp9.webm", {.output = {"-pix_fmt", "yuv420p", "-g", "12", "-cpu-used", "5"}}},
        {"mpeg2.ts", {.output = {"-c:v", "mpeg2video", "-bf", "2", "-g", "12"}}},
        {"fragments.mp4", {.output = {"-g", "12", "-movflags", "frag_keyframe+empty_moov"}}},
        {"refresh.mp4", {.output = {"-x264-params", "intra-refresh=1:keyint=12:ref=1"}}},
        {"odd-444.mkv", {.size = {191, 95}, .output = {"-pix_fmt", "yuv444p", "-g", "12"}}},
        {"ten-bit.mp4", {.output = {"-pix_fmt", "yuv420p10le", "-g", "12"}}},
        {"animation.gif", {.size = {193, 97}, .output = {}}},
        {"animation.apng", {.output = {}}},
    }));
    CAPTURE(name);
    const TempFolder folder;
    checkAccess(makeNumberedClip(folder / name, options), counting(0, 48));
}

TEST_CASE("A codec that calls every frame a keyframe is not believed") {
    const TempFolder folder;
    const path file =
        makeNumberedClip(folder / "clip.mov", {.output = {"-c:v", "qtrle", "-g", "12"}});
    const VideoIndex index = media::scanVideo(file, [](const media::ScannedFrame&) {});
    // Later FFmpegs call none of its frames a keyframe, and then none can be trusted.
    runFfmpeg({"-i", file, "-vf", "select=key", "-f", "framecrc", folder / "keys"});
    const bool marksKeys = readFile(folder / "keys").find("\n0,") != std::string::npos;
    CHECK(index.keyframes == (marksKeys ? Numbers{0, 12, 24, 36} : Numbers{}));
    checkAccess(file, counting(0, 48));
}

TEST_CASE("Frames that an edit list hides are not numbered") {
    const TempFolder folder;
    const path whole = makeNumberedClip(folder / "whole.mp4", {.output = openGop});
    runFfmpeg({"-ss", "0.5", "-i", whole, "-c", "copy", folder / "trimmed.mp4"});
    checkAccess(folder / "trimmed.mp4", counting(15, 33));
}

TEST_CASE("A truncated video gives the frames that decode, with a warning") {
    const std::string name = GENERATE("cut.mp4", "cut.mkv", "cut.avi", "cut.ts");
    CAPTURE(name);
    const TempFolder folder;
    const std::string bytes = readFile(makeNumberedClip(
        folder / name, {.output = {"-c:v", "libx264", "-g", "1", "-movflags", "faststart"}}));
    const path file = folder.write(name, bytes.substr(0, bytes.size() * 3 / 4 + 1));

    const VideoIndex index = media::indexVideo(file);
    CHECK(index.verified);
    CHECK(index.frameCount() > 10);
    CHECK(index.frameCount() < 48);
    REQUIRE_FALSE(index.warnings.empty());
    CHECK_THAT(index.warnings.back(), containsText("cut short"));
    const FrameNumber lastWhole = index.frameCount() - 2;
    CHECK(numberIn(FrameReader(indexed(file)).picture(lastWhole)) == lastWhole);
}

TEST_CASE("A stream that begins between keyframes is numbered from its first picture") {
    const TempFolder folder;
    const path whole = makeNumberedClip(
        folder / "whole.mp4", {.output = {"-x264-params", "keyint=12:scenecut=0:bframes=0"}});
    runFfmpeg({"-i", whole, "-ss", "0.15", "-c", "copy", "-copyinkf", folder / "late.mkv"});
    checkAccess(folder / "late.mkv", counting(12, 36));
}

TEST_CASE("Frames are counted when their timestamps do not name them") {
    const std::string stamps = GENERATE("setts=pts=DTS", "setts=ts=floor(N/2)*66");
    CAPTURE(stamps);
    const TempFolder folder;
    const path whole = makeNumberedClip(folder / "whole.mkv", {.output = openGop});
    runFfmpeg({"-i", whole, "-c", "copy", "-bsf:v", stamps, folder / "broken.mkv"});

    checkAccess(folder / "broken.mkv", counting(0, 48));
    const VideoIndex index = media::indexVideo(folder / "broken.mkv");
    CHECK(std::ranges::is_sorted(index.times));
    REQUIRE(index.warnings.size() == 1);
    CHECK_THAT(index.warnings[0], containsText("counted from the start"));
}

TEST_CASE("Joined recordings keep their own sizes, and time runs on") {
    const TempFolder folder;
    const path file = folder.write(
        "joined.ts",
        readFile(makeNumberedClip(folder / "a.ts", {.frames = 20})) +
            readFile(makeNumberedClip(folder / "b.ts", {.frames = 20, .size = {96, 128}})));
    Numbers shown = counting(0, 40);
    std::iota(shown.begin() + 20, shown.end(), 0);
    checkAccess(file, shown);

    const auto video = indexed(file);
    CHECK(toMillis(video->index.times[35] - video->index.times[25]) == Approx(1000.0 / 3));
    FrameReader reader(video);
    CHECK(reader.picture(19).size == Size{192, 96});
    CHECK(reader.picture(20).size == Size{96, 128});
}

TEST_CASE("Colours are right in every range, matrix and depth") {
    const auto [filter, output] = GENERATE(table<std::string, Arguments>({
        {"null", {"-pix_fmt", "yuv420p"}},
        {"null", {"-pix_fmt", "yuvj420p"}},
        {"scale=out_color_matrix=bt709", {"-pix_fmt", "yuv420p", "-colorspace", "bt709"}},
        {"scale=out_color_matrix=bt709:out_range=pc",
         {"-pix_fmt", "yuv444p10le", "-colorspace", "bt709", "-color_range", "pc"}},
    }));
    CAPTURE(filter, output);
    const TempFolder folder;
    const auto video = indexed(
        makeNumberedClip(folder / "clip.mp4", {.frames = 1, .filter = filter, .output = output}));
    checkLowerHalfColour(FrameReader(video).picture(0));
    checkLowerHalfColour(FrameReader(video).picture(0, Size{48, 48}));
}

TEST_CASE("A display matrix makes the picture upright") {
    // Each filter does the opposite of its matrix.
    const auto [filter, matrix, turns] = GENERATE(table<std::string, std::array<int, 4>, int>({
        {"transpose=cclock", {0, 1, -1, 0}, 1},
        {"hflip,vflip", {-1, 0, 0, -1}, 2},
        {"transpose=clock", {0, -1, 1, 0}, 3},
        {"hflip", {-1, 0, 0, 1}, 0},
        {"vflip", {1, 0, 0, -1}, 2},
        {"transpose=cclock_flip", {0, 1, 1, 0}, 1},
        {"null", {0, 0, 0, 0}, 0},
    }));
    CAPTURE(filter);
    const TempFolder folder;
    const path stored = makeNumberedClip(folder / "clip.mp4", {.frames = 6, .filter = filter});
    const auto video = indexed(withMatrix(stored, matrix));
    CHECK(video->index.size == Size{192, 96});
    CHECK(video->index.quarterTurns == turns);

    const Picture picture = FrameReader(video).picture(5, Size{96, 96});
    CHECK(picture.size == Size{96, 48});
    CHECK(numberIn(picture) == 5);
    checkLowerHalfColour(picture);

    checkCompactFrame(video, 5, {192, 96});
    checkCompactFrame(video, 5, {153, 77});
}

TEST_CASE("A compact frame keeps its colours, whatever the file's format") {
    const Arguments output = GENERATE(Arguments{"-c:v", "png"}, Arguments{"-c:v", "mjpeg"},
                                      Arguments{"-c:v", "ffv1", "-pix_fmt", "yuv420p10le"},
                                      Arguments{"-vf", "scale=out_color_matrix=bt709",
                                                "-colorspace", "bt709", "-pix_fmt", "yuv420p"});
    const TempFolder folder;
    const auto video =
        indexed(makeNumberedClip(folder / "clip.mkv", {.frames = 6, .output = output}));
    checkCompactFrame(video, 5, {192, 96});
    checkCompactFrame(video, 5, {96, 48});
}

TEST_CASE("Pixels that are not square are made so") {
    const TempFolder folder;
    const path file = makeNumberedClip(folder / "wide.mp4", {.frames = 1, .filter = "setsar=3/2"});
    CHECK(media::indexVideo(file).size == Size{288, 96});
    CHECK(firstPicture(file).size == Size{288, 96});
}

TEST_CASE("A frame that cannot be had is an error, never a neighbour") {
    const TempFolder folder;
    const auto video = indexed(makeNumberedClip(folder / "clip.mp4"));
    ++video->index.stamps[30];
    FrameReader reader(video);
    CHECK_THROWS_WITH(reader.picture(30), containsText("Frame 30 cannot be decoded"));
    CHECK_THROWS_WITH(reader.picture(48), containsText("from 0 to 47"));
    CHECK_THROWS_AS(reader.picture(-1), Error);
    CHECK(numberIn(reader.picture(31)) == 31);
}

TEST_CASE("A reader still works after it was cancelled on the way to a frame") {
    const std::string name = GENERATE("seekable.mp4", "counted.h264");
    const TempFolder folder;
    FrameReader reader(indexed(makeNumberedClip(folder / name, {.output = openGop})), 0);
    std::stop_source stop;
    const Task stopsHalfway(stop.get_token(), [&](double done) {
        if (done > 0.5) {
            stop.request_stop();
        }
    });
    CHECK_THROWS_AS(reader.picture(34, {}, stopsHalfway), Cancelled);
    CHECK(numberIn(reader.picture(35)) == 35);
}

TEST_CASE("Stepping back is served from the cache") {
    const TempFolder folder;
    FrameReader reader(indexed(makeNumberedClip(folder / "clip.mp4", {.output = {"-g", "99"}})),
                       1'000'000);
    reader.picture(40);
    const Task mustNotDecode({}, [](double) { FAIL("A frame was decoded again."); });
    for (FrameNumber frame = 39; frame > 34; --frame) {
        CHECK(numberIn(reader.picture(frame, {}, mustNotDecode)) == frame);
    }
}
