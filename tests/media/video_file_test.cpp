#include "framelens/core/error.h"
#include "framelens/media/picture_codec.h"
#include "framelens/media/video_file.h"
#include "framelens/media/video_scan.h"
#include "tests/support/catch.h"
#include "tests/support/clips.h"
#include "tests/support/temp_folder.h"

#include <random>
#include <sstream>

using namespace framelens;
using namespace framelens::test;
using namespace std::chrono_literals;
using std::filesystem::path;

namespace {

std::vector<media::ScannedFrame> framesOf(const path& file) {
    std::vector<media::ScannedFrame> frames;
    media::scanVideo(file, [&](const media::ScannedFrame& frame) { frames.push_back(frame); });
    return frames;
}

Bytes bytesOf(const path& file) {
    const std::string content = readFile(file);
    return {content.begin(), content.end()};
}

path makeStill(const path& file) {
    return makeNumberedClip(file, {.frames = 6, .filter = "select='eq(n,5)'", .output = {}});
}

} // namespace

TEST_CASE("Times come from each frame's own timestamp") {
    const std::string name = GENERATE("clip.mp4", "clip.mkv", "clip.ts");
    const std::string start = GENERATE("0", "7.5");
    CAPTURE(name, start);
    const TempFolder folder;
    const path file = makeNumberedClip(
        folder / name, {.frames = 5,
                        .fps = 50,
                        .filter = "setpts='N+149*gte(N,3)'",
                        .output = {"-c:v", "libx264", "-bf", "0", "-output_ts_offset", start}});

    VideoIndex index = media::indexVideo(file);
    CHECK(index.times == std::vector<Nanos>{0ms, 20ms, 40ms, 3040ms, 3060ms});
    CHECK(index.codec == "h264");
    CHECK(index.warnings.empty());
    CHECK_FALSE(index.verified);

    index.verified = true;
    CHECK(media::scanVideo(file, [](const media::ScannedFrame&) {}) == index);
}

TEST_CASE("Frames 10 to 40 at 30 FPS are a second apart despite B-frames") {
    const std::string name = GENERATE("clip.mp4", "clip.ts", "clip.avi", "clip.h264");
    CAPTURE(name);
    const TempFolder folder;
    const VideoIndex index = media::indexVideo(makeNumberedClip(folder / name));
    REQUIRE(index.frameCount() == 48);
    CHECK(toMillis(index.times[40] - index.times[10]) == Approx(1000).margin(0.1));
    CHECK(toMillis(index.times[47]) == Approx(47'000.0 / 30).margin(0.1));
}

TEST_CASE("A stray timestamp does not move the frames after it") {
    const TempFolder folder;
    const path whole = makeNumberedClip(folder / "whole.ts",
                                        {.fps = 25, .output = {"-c:v", "libx264", "-bf", "0"}});
    const char change = GENERATE('\x02', '\x40');
    std::string bytes = readFile(whole);
    std::size_t header = 0;
    for (int frame = 0; frame <= 30; ++frame) {
        header = bytes.find(std::string("\0\0\1\xE0", 4), header + 1);
    }
    // Bits 15 to 21 of the frame's timestamp, which is 2.6 s: now 0.4 s, or 11.7 s.
    bytes.at(header + 11) = static_cast<char>(change | 1);

    const VideoIndex index = media::indexVideo(folder.write("stray.ts", bytes));
    CHECK(index.warnings.size() == 1);
    CHECK(index.times.at(29) == 29 * 40ms);
    CHECK(index.times.at(31) == 31 * 40ms);
    CHECK(index.times.at(47) == 47 * 40ms);
}

TEST_CASE("A cut-off GIF carries a warning") {
    const TempFolder folder;
    const path whole = makeNumberedClip(folder / "whole.gif", {.frames = 6, .output = {}});
    CHECK(media::indexVideo(whole).warnings.empty());
    const std::string bytes = readFile(whole);
    const path cut = folder.write("cut.gif", bytes.substr(0, bytes.size() - 20));
    CHECK_THAT(media::indexVideo(cut).warnings.at(0), containsText("cut short"));
}

TEST_CASE("A bare stream says that its times are assumed") {
    const TempFolder folder;
    const VideoIndex index = media::indexVideo(makeNumberedClip(folder / "clip.h264"));
    REQUIRE(index.warnings.size() == 1);
    CHECK_THAT(index.warnings[0], containsText("assume a steady 30.00 frames a second"));
}

TEST_CASE("Digests equal those of framemd5") {
    const auto [codec, format] = GENERATE(table<std::string, std::string>({
        {"ffv1", "yuv420p"},
        {"ffv1", "yuv422p10le"},
        {"png", "rgba"},
        {"png", "pal8"},
    }));
    CAPTURE(format);
    const TempFolder folder;
    const path file = makeNumberedClip(
        folder / "clip.mkv",
        {.frames = 3, .size = {75, 37}, .output = {"-c:v", codec, "-pix_fmt", format}});
    runFfmpeg({"-i", file, "-fps_mode", "passthrough", "-f", "framemd5", folder / "digests"});
    std::vector<std::string> expected;
    std::istringstream lines(readFile(folder / "digests"));
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) {
            expected.push_back(line.substr(line.rfind(' ') + 1));
        }
    }

    std::vector<std::string> digests;
    for (const media::ScannedFrame& frame : framesOf(file)) {
        digests.push_back(frame.md5());
    }
    CHECK(digests.size() == 3);
    CHECK(digests == expected);
}

TEST_CASE("Luma means the same in every pixel format") {
    const std::string format =
        GENERATE("yuv420p", "yuvj420p", "yuv420p10le", "yuyv422", "gray", "bgra");
    CAPTURE(format);
    const TempFolder folder;
    const std::string codec = format == "yuvj420p" ? "mjpeg" : "rawvideo";
    const FrameView view =
        framesOf(makeNumberedClip(folder / "clip.nut",
                                  {.frames = 2, .output = {"-c:v", codec, "-pix_fmt", format}}))
            .at(1)
            .view();
    const auto lumaAt = [&](int x, int y) {
        const int value = view.luma.row(y)[x];
        return view.fullRange ? value : (value - 16) * 255.0 / 219;
    };
    CHECK(lumaAt(8, 20) == Approx(255).margin(1.5));
    CHECK(lumaAt(100, 20) == Approx(0).margin(1.5));
    CHECK(lumaAt(100, 80) == Approx(0.299 * 0xC8 + 0.587 * 0x3C + 0.114 * 0x1E).margin(1.5));
}

TEST_CASE("The video is found among sound and cover art, under any file name") {
    const TempFolder folder;
    const path clip = makeNumberedClip(folder / "clip.mp4", {.frames = 6});
    const path cover =
        makeNumberedClip(folder / "cover.png", {.frames = 1, .size = {400, 400}, .output = {}});
    runFfmpeg({"-f", "lavfi", "-i", "sine=d=0.2", "-i", cover, "-i", clip, "-map", "0", "-map", "1",
               "-map", "2", "-c:v", "copy", "-disposition:v:0", "attached_pic",
               folder / "mixed.mp4"});
    const path file = folder.write("concat:%03d é 起動.txt", readFile(folder / "mixed.mp4"));

    CHECK(media::isVideo(file));
    const std::vector<media::ScannedFrame> frames = framesOf(file);
    REQUIRE(frames.size() == 6);
    CHECK(frames[5].preview({48, 48}).size == Size{48, 24});
    CHECK(numberIn(frames[5].preview({48, 48})) == 5);
}

TEST_CASE("Animations and bare streams are video") {
    const std::string name = GENERATE("a.gif", "a.apng", "a.h264");
    CAPTURE(name);
    const TempFolder folder;
    const path file = makeNumberedClip(folder / name, {.frames = 3, .output = {}});
    CHECK(media::isVideo(folder.write("nameless", readFile(file))));
}

TEST_CASE("Text, stills, sound and playlists are not video") {
    const TempFolder folder;
    makeNumberedClip(folder / "part.ts");
    runFfmpeg({"-f", "lavfi", "-i", "sine=d=0.2", "-i", makeStill(folder / "still.png"), "-map",
               "0", "-map", "1", "-c:v", "copy", "-disposition:v", "attached_pic",
               folder / "sound.mp4"});
    for (const path& file : {
             folder.write("empty.mp4", ""),
             folder.write("notes.txt", std::string(5000, 'a') + "\n\x1B[1mbold\n"),
             folder.write("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:1.6,\npart.ts\n"
                                       "#EXT-X-ENDLIST\n"),
             folder.write("list.ffconcat", "ffconcat version 1.0\nfile part.ts\n"),
             folder / "still.png",
             makeStill(folder / "still.jpg"),
             folder / "sound.mp4",
             folder / "missing.mp4",
             folder.path(),
         }) {
        CAPTURE(file);
        CHECK_FALSE(media::isVideo(file));
        CHECK_THROWS_WITH(media::indexVideo(file), containsText(file.string()));
    }
    CHECK_FALSE(media::isVideo(makeStill(folder / "still.gif")));
}

TEST_CASE("An MP4 without its index is an unfinished recording") {
    const TempFolder folder;
    const std::string bytes = readFile(makeNumberedClip(folder / "clip.mp4"));
    const path file = folder.write("clip.mp4", bytes.substr(0, bytes.rfind("moov") - 4));
    CHECK(media::isVideo(file));
    CHECK_THROWS_WITH(media::indexVideo(file), containsText("not finished"));
}

TEST_CASE("Damage anywhere in a file gives a sound index or an Error") {
    const std::string name = GENERATE("clip.mp4", "clip.mkv", "clip.ts");
    const TempFolder folder;
    const std::string whole = readFile(makeNumberedClip(folder / name, {.frames = 24}));
    std::mt19937 random(3);
    for (int round = 0; round < 15; ++round) {
        std::string bytes = whole;
        for (int fault = 0; fault < 6; ++fault) {
            bytes[random() % bytes.size()] = static_cast<char>(random());
        }
        try {
            const VideoIndex index = media::indexVideo(folder.write(name, bytes));
            CHECK(index.times.at(0) == 0ms);
            CHECK(std::ranges::is_sorted(index.times));
            CHECK(index.stamps.size() == index.times.size());
        } catch (const Error& error) {
            CHECK(error.problem().file == folder / name);
        }
    }
}

TEST_CASE("Pictures decode whole or reduced") {
    const std::string name = GENERATE("still.png", "still.jpg", "still.webp");
    CAPTURE(name);
    const TempFolder folder;
    const Bytes encoded = bytesOf(makeStill(folder / name));
    CHECK(media::decodePicture(encoded, Size{999, 999}).size == Size{192, 96});
    const Picture reduced = media::decodePicture(encoded, Size{100, 24});
    CHECK(reduced.size == Size{48, 24});
    CHECK(numberIn(reduced) == 5);
}

TEST_CASE("PNG keeps every pixel, and JPEG its greys") {
    Picture picture{{33, 17}, {}};
    std::mt19937 random(5);
    while (picture.pixels.size() < 33 * 17) {
        picture.pixels.push_back(static_cast<std::uint32_t>(random()) | 0xFF000000);
    }
    CHECK(media::decodePicture(media::encodePng(picture)) == picture);

    for (const std::uint32_t grey : {0, 10, 128, 245, 255}) {
        std::ranges::fill(picture.pixels, 0xFF000000 | grey * 0x010101);
        const Picture back = media::decodePicture(media::encodeJpeg(picture));
        CHECK(back.size == picture.size);
        CHECK((back.pixels.back() & 0xFF) == Approx(grey).margin(1));
    }
}

TEST_CASE("A video of huge pictures is known as one, and refused for its size") {
    const TempFolder folder;
    const path file = folder.write("huge.y4m", "YUV4MPEG2 W9000 H9000 F60:1 Cmono\nFRAME\n");
    CHECK(media::isVideo(file));
    CHECK_THROWS_WITH(media::indexVideo(file), containsText("too large, at 9000 by 9000"));
}

TEST_CASE("Other, damaged and huge pictures are refused") {
    CHECK_THROWS_WITH(media::decodePicture({}), containsText("not a PNG"));

    Bytes png = media::encodePng({{1, 1}, {0xFF000000}});
    CHECK_THROWS_WITH(media::decodePicture({png.begin(), png.begin() + 20}),
                      containsText("damaged"));
    png[18] = png[22] = 0x30; // The header now claims 12,289 pixels a side.
    CHECK_THROWS_AS(media::decodePicture(png), Error);
}
