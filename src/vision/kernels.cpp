#include "src/vision/kernels.h"

#include <cstring>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "src/vision/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace framelens::vision::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, tileSide>;
using Vector = hn::Vec<Floats>;

constexpr int border = GreyImage::border;
constexpr int taps = 2 * border + 1;
constexpr float c1 = 6.5025F;
constexpr float c2 = 58.5225F;

/// exp(-x² / (2 × 1.5²)) for x from -5 to 5, scaled to sum to 1.
constexpr float window[taps] = {0.001028380084F, 0.007598758135F, 0.036000772128F, 0.109360689510F,
                                0.213005537711F, 0.266011724862F, 0.213005537711F, 0.109360689510F,
                                0.036000772128F, 0.007598758135F, 0.001028380084F};

/// SSIM follows from the local means of a + b, of a - b and of their squares. That is one blur
/// fewer than the usual five, and the small difference is never found by cancelling.
struct BlurredRows {
    using Rows = float[(tileSide + 2 * border) * tileSide];
    HWY_ALIGN Rows sum;
    HWY_ALIGN Rows difference;
    HWY_ALIGN Rows sumSquared;
    HWY_ALIGN Rows differenceSquared;
};

/// Taken off a + b before it is squared, to keep the digits of its variance.
constexpr float midSum = 255;

int lanes() {
    return static_cast<int>(hn::Lanes(Floats()));
}

void sumColumns(const PlaneView& rows, std::uint16_t* sums) {
    const hn::ScalableTag<std::uint16_t> words;
    const hn::Rebind<std::uint8_t, decltype(words)> bytes;
    const int step = static_cast<int>(hn::Lanes(words));
    const auto [data, width, count, stride] = rows;
    int x = 0;
    for (; x + step <= width; x += step) {
        auto sum = hn::Zero(words);
        for (int y = 0; y < count; ++y) {
            sum = hn::Add(sum, hn::PromoteTo(words, hn::LoadU(bytes, data + y * stride + x)));
        }
        hn::StoreU(sum, words, sums + x);
    }
    for (; x < width; ++x) {
        int sum = 0;
        for (int y = 0; y < count; ++y) {
            sum += data[y * stride + x];
        }
        sums[x] = static_cast<std::uint16_t>(sum);
    }
}

void rescale(float* values, int count, float gain, float offset) {
    const Floats d;
    for (int x = 0; x < count; x += lanes()) {
        const Vector value =
            hn::MulAdd(hn::LoadU(d, values + x), hn::Set(d, gain), hn::Set(d, offset));
        hn::StoreU(hn::Min(hn::Max(value, hn::Zero(d)), hn::Set(d, 255)), d, values + x);
    }
}

void roundThrough(const float* values, int count, std::uint8_t* masks) {
    const Floats d;
    const hn::Rebind<std::int32_t, Floats> whole;
    const hn::Rebind<std::uint8_t, Floats> bytes;
    int x = 0;
    for (; x + lanes() <= count; x += lanes()) {
        const Vector value = hn::LoadU(d, values + x);
        const auto halves = hn::ConvertTo(whole, hn::Add(value, value));
        const auto level = hn::ShiftRight<1>(hn::Add(halves, hn::Set(whole, 1)));
        hn::StoreU(hn::And(hn::DemoteTo(bytes, level), hn::LoadU(bytes, masks + x)), bytes,
                   masks + x);
    }
    for (; x < count; ++x) {
        masks[x] &= static_cast<std::uint8_t>((static_cast<int>(2 * values[x]) + 1) / 2);
    }
}

TileChange measureChange(const GreyImage& before, const GreyImage& after, Tile tile) {
    const Floats d;
    Vector sum = hn::Zero(d);
    Vector peak = hn::Zero(d);
    for (int x = 0; x < tile.size.width; x += lanes()) {
        const auto inside = hn::FirstN(d, tile.size.width - x);
        for (int y = tile.y; y < tile.y + tile.size.height; ++y) {
            const Vector change =
                hn::IfThenElseZero(inside, hn::Sub(hn::LoadU(d, after.row(y) + tile.x + x),
                                                   hn::LoadU(d, before.row(y) + tile.x + x)));
            sum = hn::Add(sum, change);
            peak = hn::Max(peak, hn::Abs(change));
        }
    }
    return {double{hn::GetLane(hn::SumOfLanes(d, sum))} / tile.area(),
            hn::GetLane(hn::MaxOfLanes(d, peak))};
}

/// Whether the images are equal in everything that the tile's windows reach.
bool unchanged(const GreyImage& a, const GreyImage& b, Tile tile) {
    const std::size_t bytes = (tile.size.width + 2 * border) * sizeof(float);
    for (int y = tile.y - border; y < tile.y + tile.size.height + border; ++y) {
        if (std::memcmp(a.row(y) + tile.x - border, b.row(y) + tile.x - border, bytes) != 0) {
            return false;
        }
    }
    return true;
}

void blurAcross(const GreyImage& a, const GreyImage& b, Tile tile, BlurredRows& out) {
    const Floats d;
    for (int y = 0; y < tile.size.height + 2 * border; ++y) {
        const float* rowA = a.row(tile.y + y - border) + tile.x - border;
        const float* rowB = b.row(tile.y + y - border) + tile.x - border;
        for (int x = 0; x < tile.size.width; x += lanes()) {
            Vector sum = hn::Zero(d);
            Vector difference = sum;
            Vector sumSquared = sum;
            Vector differenceSquared = sum;
            for (int tap = 0; tap < taps; ++tap) {
                const Vector weight = hn::Set(d, window[tap]);
                const Vector valueA = hn::LoadU(d, rowA + x + tap);
                const Vector valueB = hn::LoadU(d, rowB + x + tap);
                const Vector plus = hn::Sub(hn::Add(valueA, valueB), hn::Set(d, midSum));
                const Vector minus = hn::Sub(valueA, valueB);
                sum = hn::MulAdd(weight, plus, sum);
                difference = hn::MulAdd(weight, minus, difference);
                sumSquared = hn::MulAdd(weight, hn::Mul(plus, plus), sumSquared);
                differenceSquared = hn::MulAdd(weight, hn::Mul(minus, minus), differenceSquared);
            }
            const int at = y * tileSide + x;
            hn::Store(sum, d, out.sum + at);
            hn::Store(difference, d, out.difference + at);
            hn::Store(sumSquared, d, out.sumSquared + at);
            hn::Store(differenceSquared, d, out.differenceSquared + at);
        }
    }
}

HWY_INLINE Vector blurDown(const float* top) {
    const Floats d;
    Vector sum = hn::Mul(hn::Set(d, window[border]), hn::Load(d, top + border * tileSide));
    for (int tap = 0; tap < border; ++tap) {
        const Vector pair = hn::Add(hn::Load(d, top + tap * tileSide),
                                    hn::Load(d, top + (taps - 1 - tap) * tileSide));
        sum = hn::MulAdd(hn::Set(d, window[tap]), pair, sum);
    }
    return sum;
}

/// Both factors of SSIM have the form 1 - 2 difference / (sum + difference + 2 constant).
HWY_INLINE Vector lossOf(Vector sum, Vector difference, float constant) {
    return hn::Div(hn::Add(difference, difference),
                   hn::Add(hn::Add(sum, difference), hn::Set(Floats(), 2 * constant)));
}

HWY_INLINE Vector varianceOf(Vector mean, Vector meanSquare) {
    return hn::Max(hn::NegMulAdd(mean, mean, meanSquare), hn::Zero(Floats()));
}

float ssimLoss(const GreyImage& a, const GreyImage& b, Tile tile) {
    if (unchanged(a, b, tile)) {
        return 0;
    }
    BlurredRows rows;
    blurAcross(a, b, tile, rows);

    const Floats d;
    Vector total = hn::Zero(d);
    for (int x = 0; x < tile.size.width; x += lanes()) {
        Vector columns = hn::Zero(d);
        for (int at = x; at < tile.size.height * tileSide; at += tileSide) {
            const Vector centredSum = blurDown(rows.sum + at);
            const Vector sum = hn::Add(centredSum, hn::Set(d, midSum));
            const Vector difference = blurDown(rows.difference + at);
            const Vector light = lossOf(hn::Mul(sum, sum), hn::Mul(difference, difference), c1);
            const Vector structure =
                lossOf(varianceOf(centredSum, blurDown(rows.sumSquared + at)),
                       varianceOf(difference, blurDown(rows.differenceSquared + at)), c2);
            columns = hn::Add(columns, hn::NegMulAdd(light, structure, hn::Add(light, structure)));
        }
        total = hn::Add(total, hn::IfThenElseZero(hn::FirstN(d, tile.size.width - x), columns));
    }
    return hn::GetLane(hn::SumOfLanes(d, total));
}

} // namespace framelens::vision::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace framelens::vision::kernels {

HWY_EXPORT(sumColumns);
HWY_EXPORT(rescale);
HWY_EXPORT(roundThrough);
HWY_EXPORT(measureChange);
HWY_EXPORT(ssimLoss);

void sumColumns(const PlaneView& rows, std::uint16_t* sums) {
    HWY_DYNAMIC_DISPATCH(sumColumns)(rows, sums);
}

void rescale(float* values, int count, float gain, float offset) {
    HWY_DYNAMIC_DISPATCH(rescale)(values, count, gain, offset);
}

void roundThrough(const float* values, int count, std::uint8_t* masks) {
    HWY_DYNAMIC_DISPATCH(roundThrough)(values, count, masks);
}

TileChange measureChange(const GreyImage& before, const GreyImage& after, Tile tile) {
    return HWY_DYNAMIC_DISPATCH(measureChange)(before, after, tile);
}

float ssimLoss(const GreyImage& a, const GreyImage& b, Tile tile) {
    return HWY_DYNAMIC_DISPATCH(ssimLoss)(a, b, tile);
}

} // namespace framelens::vision::kernels
#endif
