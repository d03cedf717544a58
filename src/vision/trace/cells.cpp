#include "src/vision/trace/cells.h"

#include "framelens/vision/trace.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace framelens::vision {
namespace {

/// A cell is then about a millimetre of a phone's screen: a touch dot covers a dozen.
constexpr int cellsOnShortSide = 64;
constexpr int mostCellsOnLongSide = 160;

/// Of a fixed length, so that the compiler turns the loop over it into vector instructions.
struct ColumnSums {
    std::array<float, tileSide> luma{};
    std::array<float, tileSide> steps{};
};

struct Span {
    int first = 0;
    int end = 0;
};

/// The pixels of a cell along one side; at least one.
Span spanOf(int cell, int cells, int pixels) {
    const int first = cell * pixels / cells;
    return {first, std::max(first + 1, (cell + 1) * pixels / cells)};
}

ColumnSums sumColumns(const GreyImage& image, int left, Span rows) {
    ColumnSums sums;
    for (int y = rows.first; y < rows.end; ++y) {
        const float* here = image.row(y) + left;
        const float* below = image.row(y + 1) + left;
        for (int x = 0; x < tileSide; ++x) {
            sums.luma[x] += here[x];
            sums.steps[x] += std::abs(here[x + 1] - here[x]) + std::abs(below[x] - here[x]);
        }
    }
    return sums;
}

/// The pixels under a span that has moved by a fraction; the two at its ends count in part.
struct ShiftedSpan {
    int first = 0;
    int last = 0;
    float firstWeight = 0;
    float innerWeight = 0;
    float lastWeight = 0;

    ShiftedSpan(Span span, float shift)
        : first(span.first + static_cast<int>(std::floor(shift))),
          last(first + span.end - span.first) {
        const float shareOfLast = shift - std::floor(shift);
        const auto length = static_cast<float>(last - first);
        firstWeight = (1 - shareOfLast) / length;
        innerWeight = 1 / length;
        lastWeight = shareOfLast / length;
    }

    /// The mirrored border stands in for one pixel.
    bool within(int pixels) const { return first >= -1 && last <= pixels; }

    float weightOf(int pixel) const {
        const float afterFirst = pixel == last ? lastWeight : innerWeight;
        return pixel == first ? firstWeight : afterFirst;
    }
};

Cell meanOver(const GreyImage& image, const ShiftedSpan& columns, const ShiftedSpan& rows,
              Exposure exposure) {
    Cell mean;
    for (int y = rows.first; y <= rows.last; ++y) {
        const float* here = image.row(y);
        const float* below = image.row(y + 1);
        const float rowWeight = rows.weightOf(y);
        for (int x = columns.first; x <= columns.last; ++x) {
            const float weight = rowWeight * columns.weightOf(x);
            mean.luma += weight * exposure.evened(here[x]);
            mean.texture +=
                weight * (std::abs(here[x + 1] - here[x]) + std::abs(below[x] - here[x])) / 2;
        }
    }
    return mean;
}

} // namespace

Size gridFor(Size picture) {
    const double shortSide = std::min(picture.width, picture.height);
    const double longSide = std::max(picture.width, picture.height);
    const double scale =
        std::min({1.0, cellsOnShortSide / shortSide, mostCellsOnLongSide / longSide});
    const auto cellsFor = [&](int pixels) {
        return std::max(1, static_cast<int>(std::lround(pixels * scale)));
    };
    return {cellsFor(picture.width), cellsFor(picture.height)};
}

void measureCells(const GreyImage& image, Size grid, std::vector<Cell>& cells) {
    const auto [width, height] = image.size();
    std::vector<Span> columns(grid.width);
    for (int column = 0; column < grid.width; ++column) {
        columns[column] = spanOf(column, grid.width, width);
    }
    std::vector<float> luma(width + tileSide);
    std::vector<float> steps(width + tileSide);
    cells.resize(static_cast<std::size_t>(grid.width) * grid.height);
    auto cell = cells.begin();
    for (int row = 0; row < grid.height; ++row) {
        const Span rows = spanOf(row, grid.height, height);
        for (int left = 0; left < width; left += tileSide) {
            const ColumnSums sums = sumColumns(image, left, rows);
            std::ranges::copy(sums.luma, luma.begin() + left);
            std::ranges::copy(sums.steps, steps.begin() + left);
        }
        for (const auto [first, end] : columns) {
            Cell sum;
            for (int x = first; x < end; ++x) {
                sum.luma += luma[x];
                sum.texture += steps[x];
            }
            const float share = 1 / static_cast<float>((end - first) * (rows.end - rows.first));
            *cell++ = {sum.luma * share, sum.texture * share / 2};
        }
    }
}

std::vector<std::optional<Cell>> measureShiftedCells(const GreyImage& image, Size grid, Shift shift,
                                                     Exposure exposure) {
    const auto [width, height] = image.size();
    std::vector<std::optional<Cell>> cells(static_cast<std::size_t>(grid.width) * grid.height);
    std::vector<ShiftedSpan> spans;
    spans.reserve(grid.width);
    for (int column = 0; column < grid.width; ++column) {
        spans.emplace_back(spanOf(column, grid.width, width), shift.x);
    }
    for (int row = 0; row < grid.height; ++row) {
        const ShiftedSpan rows(spanOf(row, grid.height, height), shift.y);
        for (int column = 0; column < grid.width; ++column) {
            const ShiftedSpan& columns = spans[column];
            if (rows.within(height) && columns.within(width)) {
                cells[row * grid.width + column] = meanOver(image, columns, rows, exposure);
            }
        }
    }
    return cells;
}

std::vector<std::uint8_t> cellsThatCount(Size glimpse, std::span<const Area> areas) {
    const bool anyWatched =
        std::ranges::any_of(areas, [](const Area& area) { return area.kind == Area::Kind::Watch; });
    std::vector<std::uint8_t> counts(static_cast<std::size_t>(glimpse.width) * glimpse.height,
                                     anyWatched ? 0 : 1);
    // Every cell that an area reaches into is its own, so that nothing leaks round its edge.
    const auto reached = [](double from, double length, int cells) {
        constexpr double rounding = 1e-6;
        const auto within = [&](double cell) {
            return static_cast<int>(std::fmin(std::fmax(cell, 0), cells));
        };
        return Span{within(std::floor(from * cells + rounding)),
                    within(std::ceil((from + length) * cells - rounding))};
    };
    for (const Area::Kind kind : {Area::Kind::Watch, Area::Kind::Ignore}) {
        for (const Area& area : areas) {
            if (area.kind != kind) {
                continue;
            }
            const Span columns = reached(area.x, area.width, glimpse.width);
            const Span rows = reached(area.y, area.height, glimpse.height);
            for (int y = rows.first; y < rows.end; ++y) {
                for (int x = columns.first; x < columns.end; ++x) {
                    counts[y * glimpse.width + x] = kind == Area::Kind::Watch ? 1 : 0;
                }
            }
        }
    }
    return counts;
}

} // namespace framelens::vision
