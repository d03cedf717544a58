#include "framelens/vision/visual_progress.h"
#include "src/vision/rgb.h"

#include <cstring>

namespace framelens::vision {
namespace {

constexpr int leastWhite = 250;

/// Screens are mostly flat, so this many pixels at a time are first tried as one colour.
constexpr int blockPixels = 8;

/// Whether `Count` samples, at most `blockPixels`, are equal.
template <int Count>
bool isFlat(const std::uint8_t* samples) {
    std::uint64_t word = 0;
    std::memcpy(&word, samples, Count);
    return word == samples[0] * (0x0101010101010101ULL >> (8 * (blockPixels - Count)));
}

void count(Rgb colour, int pixels, Histograms& histograms) {
    if (std::min({colour.red, colour.green, colour.blue}) < leastWhite) {
        histograms[0][colour.red] += pixels;
        histograms[1][colour.green] += pixels;
        histograms[2][colour.blue] += pixels;
    }
}

template <int Halvings>
void countRow(const ColourFrame& frame, const RgbReader reader, int y, int from, int to,
              Histograms& histograms) {
    const std::uint8_t* first = frame.planes[0].row(y);
    const std::uint8_t* second = frame.planes[1].row(y >> frame.halvingsY);
    const std::uint8_t* third = frame.planes[2].row(y >> frame.halvingsY);
    const auto colourAt = [&](int x) {
        return reader.of(first[x], second[x >> Halvings], third[x >> Halvings]);
    };
    constexpr int shared = blockPixels >> Halvings;
    for (int x = from; x < to;) {
        const int end = std::min(to, (x / blockPixels + 1) * blockPixels);
        if (end - x == blockPixels && isFlat<blockPixels>(first + x) &&
            isFlat<shared>(second + (x >> Halvings)) && isFlat<shared>(third + (x >> Halvings))) {
            count(colourAt(x), blockPixels, histograms);
            x = end;
        }
        for (; x < end; ++x) {
            count(colourAt(x), 1, histograms);
        }
    }
}

} // namespace

Histograms Viewport::histograms(const ColourFrame& frame) const {
    const auto countRun = std::array{countRow<0>, countRow<1>, countRow<2>}.at(frame.halvingsX);
    const RgbReader reader(frame);
    Histograms histograms{};
    for (const Run& run : m_runs) {
        countRun(frame, reader, run.y, run.from, run.to, histograms);
    }
    return histograms;
}

int progressPercent(const Histograms& first, const Histograms& current, const Histograms& last) {
    std::int64_t needed = 0;
    std::int64_t met = 0;
    for (std::size_t channel = 0; channel < first.size(); ++channel) {
        for (std::size_t level = 0; level < first[channel].size(); ++level) {
            const std::int32_t need = std::abs(last[channel][level] - first[channel][level]);
            needed += need;
            met += std::min(need, std::abs(current[channel][level] - first[channel][level]));
        }
    }
    return needed == 0 ? 100 : static_cast<int>(100 * met / needed);
}

} // namespace framelens::vision
