#include "framelens/vision/similarity.h"
#include "src/app/frame_tape.h"
#include "src/app/load_pictures.h"
#include "src/vision/rgb.h"
#include "tests/support/catch.h"

#include <random>

using namespace framelens;
using app::LoadPictures;

namespace {

constexpr Size size{53, 40};

/// Runs of a few colours, white and nearly white among them.
Picture streaks(unsigned seed) {
    constexpr std::array<std::uint32_t, 5> colours{0xFFFFFFFF, 0xFFFAFBFC, 0xFFF9FFFF, 0xFF102030,
                                                   0xFF10A030};
    std::mt19937 random(seed);
    Picture picture{size, {}};
    while (std::ssize(picture.pixels) < size.width * size.height) {
        const std::size_t length = 1 + random() % 20;
        picture.pixels.insert(picture.pixels.end(), length, colours[random() % colours.size()]);
    }
    picture.pixels.resize(size.width * size.height);
    return picture;
}

/// 4:2:0 with padded rows: noise, with flat stretches and stretches that no seed changes.
ColourFrame yuvFrame(unsigned seed, int width = 107) {
    constexpr int stride = 128;
    constexpr int height = 21;
    const auto samples = std::make_shared<Bytes>(3 * stride * height);
    std::mt19937 random(seed);
    for (int i = 0; i < std::ssize(*samples); ++i) {
        const std::array<std::uint64_t, 4> kinds{random(), 90 * seed, 37U * (i % 8), 37U * (i % 8)};
        (*samples)[i] = static_cast<std::uint8_t>(kinds[i / 150 % 4]);
    }
    const PlaneView luma{samples->data(), width, height, stride};
    const auto chroma = [&](int plane) {
        return PlaneView{luma.row(plane * height), (width + 1) / 2, (height + 1) / 2, stride};
    };
    return {.luma = luma,
            .planes = {luma, chroma(1), chroma(2)},
            .yuv = LumaWeights{0.2627, 0.0593},
            .fullRange = false,
            .halvingsX = 1,
            .halvingsY = 1,
            .owner = samples};
}

} // namespace

TEST_CASE("a load's histograms count every pixel that is neither white nor ignored") {
    const std::vector<Area> areas{{10.0 / 53, 5.0 / 40, 21.0 / 53, 7.0 / 40}};
    for (unsigned seed = 0; seed < 20; ++seed) {
        const Picture picture = streaks(seed);
        vision::Histograms wanted{};
        for (int i = 0; i < size.width * size.height; ++i) {
            const int x = i % size.width;
            const int y = i / size.width;
            const std::uint32_t pixel = picture.pixels[i];
            if (pixel != 0xFFFFFFFF && pixel != 0xFFFAFBFC &&
                (x < 10 || x >= 31 || y < 5 || y >= 12)) {
                ++wanted[0][(pixel >> 16) & 255];
                ++wanted[1][(pixel >> 8) & 255];
                ++wanted[2][pixel & 255];
            }
        }
        const LoadPictures pictures(0, colourFrameOf(picture), std::nullopt, areas,
                                    LoadPictures::Noise::Kept);
        CHECK((pictures.shown().front().histograms == wanted));
    }
}

TEST_CASE("a load's colours follow the video's matrix and range") {
    // BT.709's pure red in limited range. Read as BT.601 it would be (233, 0, 2).
    const Bytes luma(64, 63);
    const Bytes cb(16, 102);
    const Bytes cr(16, 240);
    const PlaneView first{luma.data(), 8, 8, 8};
    const ColourFrame frame{.luma = first,
                            .planes = {first, {cb.data(), 4, 4, 4}, {cr.data(), 4, 4, 4}},
                            .yuv = LumaWeights{0.2126, 0.0722},
                            .fullRange = false,
                            .halvingsX = 1,
                            .halvingsY = 1};
    const LoadPictures pictures(0, frame, std::nullopt, {}, LoadPictures::Noise::Folded);
    CHECK(pictures.shown().front().histograms[0][255] == 64);
    CHECK(pictures.shown().front().histograms[2][0] == 64);
}

TEST_CASE("a load too long to keep reads its pictures again, with the same result") {
    int readAgain = 0;
    const auto source = [&](FrameNumber frame) {
        ++readAgain;
        return colourFrameOf(streaks(frame));
    };
    const auto similarities = [&](std::size_t budget) {
        LoadPictures pictures(0, colourFrameOf(streaks(0)), std::nullopt, {},
                              LoadPictures::Noise::Folded, budget);
        for (FrameNumber frame = 1; frame < 6; ++frame) {
            pictures.add(frame, colourFrameOf(streaks(frame)));
        }
        return std::array{pictures.similarity(1, 5, source), pictures.similarity(3, 4, source)};
    };
    const auto kept = similarities(std::size_t{1} << 20);
    CHECK(readAgain == 0);
    CHECK(similarities(2 * size.width * size.height) == kept);
    CHECK(readAgain == 2);
}

TEST_CASE("a load's histograms of a video are those of its pixels taken one by one") {
    for (unsigned seed = 0; seed < 10; ++seed) {
        const ColourFrame frame = yuvFrame(seed);
        const vision::RgbReader reader(frame);
        vision::Histograms wanted{};
        for (int y = 0; y < frame.size().height; ++y) {
            for (int x = 0; x < frame.size().width; ++x) {
                const auto [red, green, blue] = reader.at(x, y);
                if (std::min({red, green, blue}) < 250) {
                    ++wanted[0][red];
                    ++wanted[1][green];
                    ++wanted[2][blue];
                }
            }
        }
        const LoadPictures pictures(0, frame, std::nullopt, {}, LoadPictures::Noise::Folded);
        CHECK((pictures.shown().front().histograms == wanted));
    }
}

TEST_CASE("a load's similarities to its last picture are the same together as one by one") {
    const auto source = [](FrameNumber frame) { return colourFrameOf(streaks(frame)); };
    LoadPictures pictures(0, source(0), std::nullopt, {}, LoadPictures::Noise::Kept,
                          6 * size.width * size.height);
    for (FrameNumber frame = 1; frame < 10; ++frame) {
        pictures.add(frame, source(frame));
    }
    std::vector<double> wanted;
    for (std::size_t i = 2; i < 10; ++i) {
        wanted.push_back(pictures.similarity(i, 9, source));
    }
    CHECK(pictures.similaritiesToLast(2, source, {}) == wanted);
}

TEST_CASE("a load's tape plays its frames back exactly, in any order") {
    app::FrameTape tape;
    for (unsigned frame = 0; frame < 8; ++frame) {
        tape.add(yuvFrame(frame / 2));
    }
    for (const FrameNumber frame : {0, 1, 2, 7, 7, 3, 6, 0}) {
        const ColourFrame played = tape.play(frame);
        const ColourFrame wanted = yuvFrame(frame / 2);
        CHECK(vision::samePixels({{played.luma, played.planes[1], played.planes[2]}},
                                 {{wanted.luma, wanted.planes[1], wanted.planes[2]}}));
        CHECK((played.yuv == wanted.yuv));
    }
}

TEST_CASE("a load's tape ends for good at its budget, or at a frame of another size") {
    app::FrameTape small(8000);
    app::FrameTape resized;
    for (unsigned frame = 0; frame < 20; ++frame) {
        small.add(yuvFrame(frame));
        resized.add(yuvFrame(frame, frame == 3 ? 64 : 107));
    }
    CHECK(small.holds(0));
    CHECK_FALSE(small.holds(19));
    CHECK(resized.holds(2));
    CHECK_FALSE(resized.holds(3));
}
