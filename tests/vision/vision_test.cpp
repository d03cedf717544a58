#include "framelens/vision/deduplicator.h"
#include "framelens/vision/similarity.h"
#include "tests/support/catch.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <random>

using namespace framelens;
using namespace framelens::vision;

namespace {

using Painter = std::function<int(int x, int y)>;
using Starts = std::vector<FrameNumber>;

/// Its rows are padded with bytes that differ from one frame to the next.
FrameView paint(Size size, const Painter& luma, bool fullRange = true) {
    static std::uint8_t padding = 0;
    const int stride = size.width + 3;
    const auto bytes = std::make_shared<Bytes>(stride * size.height, ++padding);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            (*bytes)[y * stride + x] = static_cast<std::uint8_t>(std::clamp(luma(x, y), 0, 255));
        }
    }
    const PlaneView plane{bytes->data(), size.width, size.height, stride};
    return {{plane}, plane, fullRange, bytes};
}

FrameView flat(int luma, Size size = {64, 64}) {
    return paint(size, [luma](int, int) { return luma; });
}

GreyImage whole(const FrameView& frame) {
    return {frame.luma, frame.fullRange, 1};
}

int reflect(int position, int length) {
    while (position < 0 || position >= length) {
        position = position < 0 ? -position - 1 : 2 * length - 1 - position;
    }
    return position;
}

/// Wang's formula for one pixel, written out in double precision.
double referenceSsim(const PlaneView& a, const PlaneView& b, int x, int y) {
    double total = 0;
    double meanA = 0;
    double meanB = 0;
    double squares = 0;
    double product = 0;
    for (int dy = -5; dy <= 5; ++dy) {
        for (int dx = -5; dx <= 5; ++dx) {
            const double weight = std::exp(-(dx * dx + dy * dy) / (2 * 1.5 * 1.5));
            const double valueA = a.row(reflect(y + dy, a.rows))[reflect(x + dx, a.rowBytes)];
            const double valueB = b.row(reflect(y + dy, a.rows))[reflect(x + dx, a.rowBytes)];
            total += weight;
            meanA += weight * valueA;
            meanB += weight * valueB;
            squares += weight * (valueA * valueA + valueB * valueB);
            product += weight * valueA * valueB;
        }
    }
    meanA /= total;
    meanB /= total;
    const double variances = squares / total - meanA * meanA - meanB * meanB;
    const double covariance = product / total - meanA * meanB;
    return (2 * meanA * meanB + 6.5025) * (2 * covariance + 58.5225) /
           ((meanA * meanA + meanB * meanB + 6.5025) * (variances + 58.5225));
}

double referenceSsim(const FrameView& a, const FrameView& b, Tile part) {
    double sum = 0;
    for (int y = part.y; y < part.y + part.size.height; ++y) {
        for (int x = part.x; x < part.x + part.size.width; ++x) {
            sum += referenceSsim(a.luma, b.luma, x, y);
        }
    }
    return sum / part.area();
}

Starts blockStarts(const std::vector<FrameView>& frames, const DedupSettings& settings) {
    Deduplicator deduplicator(settings);
    for (const FrameView& frame : frames) {
        deduplicator.add(ReducedFrame(frame, settings.fullSize));
    }
    CHECK(deduplicator.folding().frameCount == static_cast<int>(frames.size()));
    return deduplicator.folding().blockStarts;
}

} // namespace

TEST_CASE("SSIM agrees with the plain formula, as a whole and in every tile") {
    const Size size = GENERATE(Size{1, 1}, Size{3, 2}, Size{16, 16}, Size{37, 21}, Size{17, 50});
    const int noise = GENERATE(3, 40, 400);
    CAPTURE(size.width, size.height, noise);
    std::mt19937 random(11);
    const auto noisy = [&](int x, int y) {
        return (x / 7 + y / 5) % 3 * 125 + static_cast<int>(random() % noise) - noise / 2;
    };
    const FrameView a = paint(size, noisy);
    const FrameView b = paint(size, noisy);

    const double expected = referenceSsim(a, b, {0, 0, size});
    CHECK(ssim(whole(a), whole(b)) == Approx(expected).margin(1e-4));
    CHECK(ssimReaches(whole(a), whole(b), expected - 0.001));
    CHECK_FALSE(ssimReaches(whole(a), whole(b), expected + 0.001));
    CHECK(ssim(whole(a), whole(a)) == 1);
    for (const Tile tile : tilesOf(size)) {
        CHECK(ssim(whole(a), whole(b), tile) == Approx(referenceSsim(a, b, tile)).margin(1e-4));
    }
}

TEST_CASE("A change just outside a tile still reaches into its SSIM") {
    const FrameView a = flat(100);
    const FrameView b = paint({64, 64}, [](int x, int) { return x == 17 ? 250 : 100; });
    const Tile tile{0, 0, {16, 16}};
    CHECK(ssim(whole(a), whole(b), tile) == Approx(referenceSsim(a, b, tile)).margin(1e-4));
    CHECK(changeIn(whole(a), whole(b), tile).peak == 0);
}

TEST_CASE("A tile's change covers its own pixels only") {
    const FrameView after = paint({21, 16}, [](int x, int) { return x == 20 ? 60 : 100; });
    const TileChange change =
        changeIn(whole(flat(100, {21, 16})), whole(after), tilesOf({21, 16}).at(1));
    CHECK(change.meanShift == Approx(-40.0 / 5));
    CHECK(change.peak == 40);
}

TEST_CASE("Reduction averages whole squares") {
    const int factor = GENERATE(1, 2, 3, 4, 5, 6, 7, 32);
    const FrameView frame = paint({101, 70}, [](int x, int y) { return x + 2 * y; });
    const GreyImage image(frame.luma, true, factor);
    REQUIRE(image.size() == Size{101 / factor, 70 / factor});
    double worst = 0;
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            const double atCentre = (x + 2 * y) * factor + 3 * (factor - 1) / 2.0;
            worst = std::max(worst, std::abs(image.row(y)[x] - atCentre));
        }
    }
    CHECK(worst < 1e-3);
}

TEST_CASE("Limited-range luma is stretched to the full range") {
    const std::array levels{5, 16, 89, 235, 250};
    const GreyImage image = whole(paint({5, 1}, [&](int x, int) { return levels.at(x); }, false));
    const std::array expected{0, 0, 85, 255, 255};
    for (std::size_t x = 0; x < levels.size(); ++x) {
        CHECK(image.row(0)[x] == Approx(expected[x]).margin(1e-3));
    }
}

TEST_CASE("The short side sets the reduction") {
    CHECK(reductionFactor({20, 20}) == 1);
    CHECK(reductionFactor({383, 800}) == 1);
    CHECK(reductionFactor({800, 384}) == 2);
    CHECK(reductionFactor({1080, 2400}) == 4);
    CHECK(ReducedFrame(flat(0, {400, 500}), false).grey().size() == Size{200, 250});
    CHECK(ReducedFrame(flat(0, {400, 500}), true).grey().size() == Size{400, 500});
}

TEST_CASE("The md5 mode folds only identical frames") {
    const FrameView speck = paint({64, 64}, [](int x, int y) { return x + y == 126 ? 91 : 90; });
    FrameView recoloured = speck;
    recoloured.planes[1] = speck.luma;
    CHECK(blockStarts({flat(90), flat(90), speck, speck, recoloured}, {DedupMode::Md5}) ==
          Starts{0, 2, 4});
}

TEST_CASE("A touch dot starts a block in the changes mode but not in the ssim mode") {
    const Size size{200, 300};
    const auto dotAt = [&](int left, int top) {
        return paint(size, [=](int x, int y) {
            return x >= left && x < left + 6 && y >= top && y < top + 6 ? 170 : 120;
        });
    };
    // Inside a tile, across four, and in the last corner.
    const std::vector frames{flat(120, size), dotAt(36, 36),   flat(120, size),
                             dotAt(61, 61),   flat(120, size), dotAt(194, 294)};
    CHECK(blockStarts(frames, {DedupMode::Changes}) == Starts{0, 1, 2, 3, 4, 5});
    CHECK(blockStarts(frames, {DedupMode::Ssim}) == Starts{0});
    CHECK(blockStarts(frames, {DedupMode::Ssim, 1}) == Starts{0, 1, 2, 3, 4, 5});
    CHECK(blockStarts({frames[2], frames[3]}, {DedupMode::Changes, 0.2}) == Starts{0});
}

TEST_CASE("A slow fade cannot drift through a block") {
    std::vector<FrameView> frames;
    for (int luma = 40; luma < 70; ++luma) {
        frames.push_back(flat(luma));
    }
    CHECK(blockStarts(frames, {DedupMode::Changes}) == Starts{0, 6, 12, 18, 24});
    // Flat pictures score (2ab + C1) / (a² + b² + C1), which for a = 40 is under 0.9 from b = 64.
    CHECK(blockStarts(frames, {DedupMode::Ssim}) == Starts{0, 24});
}

TEST_CASE("Encoder noise is folded, on black too") {
    const int base = GENERATE(0, 128, 250);
    std::mt19937 random(2);
    std::vector frames{flat(base)};
    while (frames.size() < 10) {
        frames.push_back(
            paint({64, 64}, [&](int, int) { return base + static_cast<int>(random() % 5); }));
    }
    CHECK(blockStarts(frames, {DedupMode::Changes}) == Starts{0});
}

TEST_CASE("A change of size starts a block in every mode") {
    const DedupMode mode = GENERATE(DedupMode::Md5, DedupMode::Ssim, DedupMode::Changes);
    CHECK(blockStarts({flat(9, {32, 64}), flat(9, {64, 32}), flat(9, {64, 32})}, {mode}) ==
          Starts{0, 1});
}
