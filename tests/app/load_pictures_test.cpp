#include "src/app/load_pictures.h"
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
