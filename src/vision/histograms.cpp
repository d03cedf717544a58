#include "framelens/vision/visual_progress.h"
#include "src/vision/rgb.h"

#include <cstring>

namespace framelens::vision {
namespace {

constexpr int leastWhite = 250;

/// Screens are mostly flat, so this many pixels at a time are first tried as a repeat of those
/// before them, and as one colour.
constexpr int blockPixels = 8;

/// Whether `Count` samples, at most `blockPixels`, are equal.
template <int Count>
bool isFlat(const std::uint8_t* samples) {
    std::uint64_t word = 0;
    std::memcpy(&word, samples, Count);
    return word == samples[0] * (0x0101010101010101ULL >> (8 * (blockPixels - Count)));
}

/// Histograms of unclipped levels, so that clipping is done once a bin and not once a pixel.
class Tally {
public:
    void add(Rgb colour, int pixels) {
        // Negative if any level is under white.
        const int belowWhite =
            (colour.red - leastWhite) | (colour.green - leastWhite) | (colour.blue - leastWhite);
        const int counted = belowWhite < 0 ? pixels : 0;
        m_bins[0][colour.red + margin] += counted;
        m_bins[1][colour.green + margin] += counted;
        m_bins[2][colour.blue + margin] += counted;
    }

    void clipInto(Histograms& histograms) const {
        for (std::size_t channel = 0; channel < m_bins.size(); ++channel) {
            for (int bin = 0; bin < std::ssize(m_bins[channel]); ++bin) {
                histograms[channel][std::clamp(bin - margin, 0, 255)] += m_bins[channel][bin];
            }
        }
    }

private:
    static constexpr int margin = 400;
    std::array<std::array<std::int32_t, 256 + 2 * margin>, 3> m_bins{};
};

/// Neighbours are often alike, and go to different tallies so that neither waits for the other.
using Tallies = std::array<Tally, 2>;

template <int Count>
bool repeats(const std::uint8_t* samples, const std::uint8_t* model) {
    return std::memcmp(samples, model, Count) == 0;
}

template <int Halvings>
void countRow(const ColourFrame& frame, const RgbReader& shared, int y, int from, int to,
              Tallies& tallies) {
    const RgbReader reader = shared; // No count can overwrite a copy, so it stays in registers.
    const std::uint8_t* first = frame.planes[0].row(y);
    const std::uint8_t* second = frame.planes[1].row(y >> frame.halvingsY);
    const std::uint8_t* third = frame.planes[2].row(y >> frame.halvingsY);
    const auto colourAt = [&](int x) {
        return reader.unclipped(first[x], second[x >> Halvings], third[x >> Halvings]);
    };
    constexpr int colours = blockPixels >> Halvings;
    int x = from;
    for (; x < to && x % blockPixels != 0; ++x) {
        tallies[0].add(colourAt(x), 1);
    }
    while (x + blockPixels <= to) {
        const int start = x;
        const std::uint8_t* seconds = second + (x >> Halvings);
        const std::uint8_t* thirds = third + (x >> Halvings);
        do {
            x += blockPixels;
        } while (x + blockPixels <= to && repeats<blockPixels>(first + x, first + start) &&
                 repeats<colours>(second + (x >> Halvings), seconds) &&
                 repeats<colours>(third + (x >> Halvings), thirds));
        if (isFlat<blockPixels>(first + start) && isFlat<colours>(seconds) &&
            isFlat<colours>(thirds)) {
            tallies[0].add(colourAt(start), x - start);
            continue;
        }
        const int blocks = (x - start) / blockPixels;
#pragma GCC unroll 4
        for (int i = 0; i < blockPixels; i += 2) {
            const Rgb left =
                reader.unclipped(first[start + i], seconds[i >> Halvings], thirds[i >> Halvings]);
            const Rgb right = reader.unclipped(first[start + i + 1], seconds[(i + 1) >> Halvings],
                                               thirds[(i + 1) >> Halvings]);
            tallies[0].add(left, blocks);
            tallies[1].add(right, blocks);
        }
    }
    for (; x < to; ++x) {
        tallies[0].add(colourAt(x), 1);
    }
}

} // namespace

Histograms Viewport::histograms(const ColourFrame& frame) const {
    const auto countRun = std::array{countRow<0>, countRow<1>, countRow<2>}.at(frame.halvingsX);
    const RgbReader reader(frame);
    Tallies tallies;
    for (const Run& run : m_runs) {
        countRun(frame, reader, run.y, run.from, run.to, tallies);
    }
    Histograms histograms{};
    for (const Tally& tally : tallies) {
        tally.clipInto(histograms);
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
