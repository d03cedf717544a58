#include "framelens/app/import.h"
#include "framelens/app/screenshot_folding.h"
#include "framelens/app/video_sync.h"
#include "framelens/media/device_times.h"
#include "framelens/media/picture_codec.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "tests/support/temp_folder.h"

using namespace framelens;
using namespace std::chrono_literals;

namespace {

/// `numbers` are little-endian, each with its width in bytes.
Bytes packet(std::string_view magic, std::initializer_list<std::pair<std::uint64_t, int>> numbers) {
    Bytes bytes(magic.begin(), magic.end());
    for (const auto& [value, width] : numbers) {
        for (int i = 0; i < width; ++i) {
            bytes.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
        }
    }
    return bytes;
}

/// Two seconds of frames from 100 s of MONOTONIC, and a video of three frames 40 ms apart.
Session phoneSession(const std::string& before, const std::string& after = {}) {
    std::string dump = before + "20000000\n";
    for (std::int64_t i = 0; i <= 100; ++i) {
        dump += "1\t" + std::to_string(100'000'000'000 + i * 20'000'000) + "\t1\n";
    }
    Session session = app::readSession(test::TempFolder().write("dump.txt", dump + after)).session;
    session.video = std::make_shared<Video>(Video{.index = {.times = {0ms, 40ms, 80ms}}});
    return session;
}

std::string png(std::uint32_t colour, bool withDot = false) {
    Picture picture{{64, 64}, std::vector<std::uint32_t>(std::size_t{64} * 64, colour)};
    for (std::size_t i = 0; withDot && i < 36; ++i) {
        picture.pixels[(20 + i / 6) * 64 + 20 + i % 6] = 0xFFFFFFFF;
    }
    const Bytes file = media::encodePng(picture);
    return {file.begin(), file.end()};
}

} // namespace

TEST_CASE("both versions of screenrecord's frame times are read, and damaged ones are not") {
    const std::string_view first = "#VV1NSC0PET1ME!#";
    const std::string_view second = "#VV1NSC0PET1ME2#";
    const Bytes micros = packet(first, {{2, 4}, {5'000'000'000, 8}, {5'000'016'667, 8}});
    const Bytes nanos = packet(second, {{2, 4}, {99, 8}, {2, 4}, {7'000'000'001, 8}, {8, 8}});
    CHECK(media::deviceTimesIn(micros) == std::vector<Nanos>{5000s, 5000s + 16'667us});
    CHECK(media::deviceTimesIn(nanos) == std::vector<Nanos>{7s + 1ns, 8ns});
    for (Bytes cut : {micros, nanos}) {
        while (!cut.empty()) {
            cut.pop_back();
            CHECK(media::deviceTimesIn(cut).empty());
        }
    }
    CHECK(media::deviceTimesIn(packet(first, {{0xFFFFFFFF, 4}, {1, 8}})).empty());
    CHECK(media::deviceTimesIn(packet(first, {{1, 4}, {~std::uint64_t{0}, 8}})).empty());
    CHECK(media::deviceTimesIn(packet(second, {{3, 4}, {99, 8}, {1, 4}, {7, 8}})).empty());
}

TEST_CASE("a video is placed by the phone's clock, allowing for the time that it has slept") {
    Session session = phoneSession("Uptime: 102000 Realtime: 3702000\n");
    const std::vector<Nanos> times{3700s + 500ms, 3700s + 540ms, 3700s + 580ms};
    SECTION("with no offset given") {
        app::alignByDeviceTimes(session, times);
        CHECK(session.annotations.videoOffset == 500ms);
        CHECK(app::videoPlacementText(session) == "At 0.500 s, on the phone's clock");
    }
    SECTION("but a stated offset stands") {
        session.annotations.videoAlignment = VideoAlignment::Stated;
        app::alignByDeviceTimes(session, times);
        CHECK(session.annotations.videoOffset == 0ms);
    }
}

TEST_CASE("clocks are not joined where that would be a guess") {
    const std::string uptime = "Uptime: 102000 Realtime: 102000\n";
    const std::vector<Nanos> during{100'500ms, 100'540ms, 100'580ms};
    const auto check = [](Session session, const std::vector<Nanos>& times, const char* why) {
        app::alignByDeviceTimes(session, times);
        CHECK(session.annotations.videoAlignment == VideoAlignment::Assumed);
        CHECK(session.annotations.videoOffset == 0ms);
        REQUIRE(session.origin.warnings.size() == 1);
        CHECK_THAT(session.origin.warnings.back(), containsText(why));
    };
    check(phoneSession(""), during, "sleep");
    check(phoneSession(uptime, "Uptime: 102500 Realtime: 109000\n"), during, "sleep");
    check(phoneSession(uptime), {100'500ms, 100'540ms}, "do not match");
    check(phoneSession(uptime), {100'500ms, 100'540ms, 100'900ms}, "do not match");
    check(phoneSession(uptime), {900'500ms, 900'540ms, 900'580ms}, "not recorded during");
}

TEST_CASE("screenshots fold as frames do, and the result is kept for its settings") {
    const test::TempFolder folder;
    folder.write("run/frames.csv", test::frameTimesCsv({{400, 20}}));
    const std::uint32_t navy = 0xFF102040;
    const std::vector<std::string> files{png(navy),       png(navy),       png(navy + 0x010101),
                                         png(navy, true), png(0xFFC08020), png(0xFFC08020)};
    for (std::size_t i = 0; i < files.size(); ++i) {
        folder.write("run/screenshots/" + std::to_string(i + 1) + ".png", files[i]);
    }
    store::Library library(folder / "library.framelens");
    const Session session =
        library.load(app::importPaths(library, std::array{folder / "run"}).sessions.at(0).id);
    const DedupSettings exact{.mode = DedupMode::Md5};

    const Folding folding = app::foldStoredScreenshots(library, session, {});
    CHECK(folding.blockStarts == std::vector{0, 3, 4});
    CHECK(library.screenshotFolding(session.id, {}) == folding);
    CHECK_FALSE(library.screenshotFolding(session.id, exact));
    CHECK(app::foldStoredScreenshots(library, session, exact).blockStarts ==
          std::vector{0, 2, 3, 4});
    CHECK(library.load(session.id).screenshotTimes.size() == files.size());

    const auto withBroken = [&](std::size_t i) {
        return i == 1 ? Bytes{1, 2, 3} : Bytes(files[0].begin(), files[0].end());
    };
    CHECK(app::foldScreenshots(4, withBroken, {}).blockStarts == std::vector{0, 1, 2});
}
