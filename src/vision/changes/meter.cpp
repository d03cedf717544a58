#include "framelens/vision/change_meter.h"
#include "framelens/vision/similarity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelens::vision {
namespace {

constexpr int cellsOnShortSide = 80;
/// In the frame's own pixels. Smaller cells would not average out an encoder's ringing.
constexpr int leastCellSide = 4;
constexpr std::size_t driftFrames = 12;
constexpr float whiteLevel = 255;

/// Loops of this fixed length become vector instructions. Cells are padded to a multiple of it.
constexpr std::size_t batch = tileSide;
using Batch = std::array<float, batch>;

std::size_t padded(std::size_t count) {
    return (count + batch - 1) / batch * batch;
}

int cellSideOf(const ReducedFrame& frame) {
    const Size size = frame.grey().size();
    const int shortSide = std::min(size.width, size.height);
    const int reduction = frame.view().luma.rows / size.height;
    const int side = std::max((shortSide + cellsOnShortSide / 2) / cellsOnShortSide,
                              (leastCellSide + reduction - 1) / reduction);
    return std::min(side, shortSide);
}

std::vector<float> cellsOf(const ReducedFrame& frame) {
    const GreyImage& image = frame.grey();
    const int side = cellSideOf(frame);
    const int columns = image.size().width / side;
    const int rows = image.size().height / side;
    const float share = 1 / static_cast<float>(side * side);
    std::vector<float> cells(padded(static_cast<std::size_t>(columns) * rows));
    std::vector<float> sums(padded(image.size().width));
    auto cell = cells.begin();
    for (int row = 0; row < rows; ++row) {
        for (std::size_t x = 0; x < sums.size(); x += batch) {
            Batch sum{};
            for (int y = row * side; y < (row + 1) * side; ++y) {
                const float* pixels = image.row(y) + x;
#pragma GCC unroll 16
                for (std::size_t i = 0; i < batch; ++i) {
                    sum[i] += pixels[i];
                }
            }
            std::ranges::copy(sum, &sums[x]);
        }
        const float* first = sums.data();
        for (int column = 0; column < columns; ++column, first += side) {
            *cell++ = share * std::accumulate(first, first + side, 0.0F);
        }
    }
    return cells;
}

/// Folds `term(a[i], b[i])` over all cells with `join`, for which 0 must be neutral.
template <typename Term, typename Join = std::plus<>>
float fold(const std::vector<float>& a, const std::vector<float>& b, Term term, Join join = {}) {
    Batch lanes{};
    for (std::size_t at = 0; at < a.size(); at += batch) {
        for (std::size_t i = 0; i < batch; ++i) {
            lanes[i] = join(lanes[i], term(a[at + i], b[at + i]));
        }
    }
    return std::accumulate(lanes.begin(), lanes.end(), 0.0F, join);
}

float largestChange(const std::vector<float>& before, const std::vector<float>& after) {
    return fold(
        before, after, [](float a, float b) { return std::abs(a - b); },
        [](float a, float b) { return a > b ? a : b; });
}

/// An encoder's noise trails off through many fainter cells, and stirs what has just changed.
bool isLocalChange(const std::vector<float>& change, float peak, const std::vector<float>& larger) {
    constexpr float leastPeak = 25;
    constexpr float plainChange = 8;
    constexpr float faintShare = 0.125F;
    constexpr float leastRestingShare = 0.75F;
    if (peak <= leastPeak) {
        return false;
    }
    const auto cellsWhere = [&](auto holds) {
        return fold(change, larger, [holds](float now, float before) {
            return holds(std::abs(now), std::abs(before)) ? 1.0F : 0.0F;
        });
    };
    const float strong = cellsWhere([&](float now, float) { return now > peak / 2; });
    const float stirred = cellsWhere([&](float now, float) { return now > faintShare * peak; });
    // The higher the peak, the less likely it is noise, and the softer its edges may be.
    if (stirred > std::min(peak / 10, 4.0F) * strong) {
        return false;
    }
    const float moved = cellsWhere([](float, float before) { return before > plainChange; });
    const float resting = cellsWhere(
        [](float now, float before) { return before > plainChange && now < faintShare * before; });
    return moved > stirred && resting >= leastRestingShare * moved;
}

} // namespace

void ChangeMeter::add(const ReducedFrame& frame) {
    const bool isCopy = !m_steps.empty() && samePixels(m_previous, frame.view());
    Cells cells = isCopy ? m_pictures.front() : cellsOf(frame);
    if (m_steps.empty()) {
        m_steps.emplace_back();
    } else if (cells.size() != m_pictures.front().size()) {
        m_steps.push_back({.peak = whiteLevel, .strength = whiteLevel, .drift = whiteLevel});
        m_pictures.clear();
        m_differences.clear();
    } else {
        m_steps.push_back(stepTo(cells));
    }
    m_previous = frame.view();
    m_pictures.push_front(std::move(cells));
    m_pictures.resize(std::min(m_pictures.size(), driftFrames));
}

FrameStep ChangeMeter::stepTo(const Cells& cells) {
    Cells change(cells.size());
    std::ranges::transform(cells, m_pictures.front(), change.begin(), std::minus());
    const float length = std::sqrt(fold(change, change, std::multiplies()));
    const float fourthPowers = fold(change, change, [](float a, float b) { return a * a * b * b; });
    FrameStep step{.peak = largestChange(m_pictures.front(), cells),
                   .strength = std::sqrt(std::sqrt(fourthPowers)),
                   .drift = largestChange(m_pictures.back(), cells)};
    for (std::size_t back = 0; back < m_differences.size(); ++back) {
        const Difference& earlier = m_differences[back];
        if (const float lengths = length * earlier.length; lengths > 0) {
            step.likeness.at(back) = fold(change, earlier.cells, std::multiplies()) / lengths;
        }
    }
    const auto largest = std::ranges::max_element(m_differences, {}, &Difference::length);
    step.isLocal = largest != m_differences.end() && largest->length > length &&
                   isLocalChange(change, step.peak, largest->cells);
    m_differences.push_front({std::move(change), length});
    m_differences.resize(std::min(m_differences.size(), step.likeness.size()));
    return step;
}

} // namespace framelens::vision
