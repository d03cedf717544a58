#include "framelens/core/error.h"
#include "framelens/vision/similarity.h"
#include "framelens/vision/visual_progress.h"
#include "src/vision/kernels.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {
namespace {

/// A tile has changed if its mean luma or colour moves this far...
constexpr int visibleShift = 6;
/// ...or if enough of its pixels move this far, as text does. An encoder's ringing stays under.
constexpr int strongChange = 32;
constexpr int fewestStrongPixels = 4;

/// Every pixel that an area reaches into is its own.
PixelBox boxOf(Area area, const ColourFrame& frame) {
    area.x = frame.flipX ? 1 - area.x - area.width : area.x;
    area.y = frame.flipY ? 1 - area.y - area.height : area.y;
    if (frame.transposed) {
        std::swap(area.x, area.y);
        std::swap(area.width, area.height);
    }
    const auto reached = [](double from, double length, int pixels) {
        constexpr double rounding = 1e-6;
        const auto within = [&](double pixel) {
            return static_cast<int>(std::fmin(std::fmax(pixel, 0), pixels));
        };
        const int first = within(std::floor(from * pixels + rounding));
        return std::pair{
            first, std::max(0, within(std::ceil((from + length) * pixels - rounding)) - first)};
    };
    const auto [x, width] = reached(area.x, area.width, frame.size().width);
    const auto [y, height] = reached(area.y, area.height, frame.size().height);
    return {x, y, {width, height}};
}

bool crossesRow(const PixelBox& box, int y) {
    return y >= box.y && y < box.y + box.size.height;
}

[[noreturn]] void refuseAreas() {
    throw Error({.cause = "The ignored and watched areas leave nothing of the picture to measure.",
                 .remedy = "Remove one of them, or change its size."});
}

/// An encoder refines edges for some frames after they appear. That moves a few pixels, by a small
/// part of the edges' contrast; new content moves more of them, or further.
bool isSharpening(const Sketch& a, const Sketch& b, Tile tile, const Bytes& mask, int width) {
    int total = 0;
    int largest = 0;
    int darkest = 255;
    int lightest = 0;
    for (int y = tile.y; y < tile.y + tile.size.height; ++y) {
        for (int i = y * width + tile.x; i < y * width + tile.x + tile.size.width; ++i) {
            if (mask[i] != 0) {
                const int change = b.luma[i] - a.luma[i];
                total += std::abs(change);
                largest = std::max(largest, std::abs(change));
                darkest = std::min<int>(darkest, a.luma[i]);
                lightest = std::max<int>(lightest, a.luma[i]);
            }
        }
    }
    return 4 * largest < lightest - darkest && total < 2 * tileSide * tileSide;
}

} // namespace

Viewport::Viewport(const ColourFrame& model, std::optional<PixelBox> crop,
                   std::span<const Area> areas)
    : m_frameSize(model.size()) {
    std::vector<PixelBox> watched;
    std::vector<PixelBox> ignored;
    for (const Area& area : areas) {
        (area.kind == Area::Kind::Watch ? watched : ignored).push_back(boxOf(area, model));
    }
    findRuns(crop.value_or(PixelBox{.size = m_frameSize}), watched, ignored);
    if (m_runs.empty()) {
        refuseAreas();
    }
    const int left = std::ranges::min(m_runs, {}, &Run::from).from;
    const int top = m_runs.front().y;
    m_box = {
        left, top, {std::ranges::max(m_runs, {}, &Run::to).to - left, m_runs.back().y + 1 - top}};
    findCells();
    if (m_cellsThatCount == 0) {
        refuseAreas();
    }
}

void Viewport::findRuns(PixelBox within, std::span<const PixelBox> watched,
                        std::span<const PixelBox> ignored) {
    Bytes row(m_frameSize.width);
    const auto paint = [&](std::span<const PixelBox> boxes, int y, std::uint8_t counts) {
        for (const PixelBox& box : boxes) {
            if (crossesRow(box, y)) {
                std::fill_n(row.begin() + box.x, box.size.width, counts);
            }
        }
    };
    const auto end = row.begin() + within.x + within.size.width;
    for (int y = within.y; crossesRow(within, y); ++y) {
        std::ranges::fill(row, watched.empty() ? 1 : 0);
        paint(watched, y, 1);
        paint(ignored, y, 0);
        for (auto from = std::find(row.begin() + within.x, end, 1); from != end;) {
            const auto to = std::find(from, end, 0);
            m_runs.push_back(
                {y, static_cast<int>(from - row.begin()), static_cast<int>(to - row.begin())});
            from = std::find(to, end, 1);
        }
    }
}

void Viewport::findCells() {
    m_factor = reductionFactor(m_box.size);
    m_cells = {m_box.size.width / m_factor, m_box.size.height / m_factor};
    Bytes wholeRows(static_cast<std::size_t>(m_cells.width) * m_cells.height);
    for (const Run& run : m_runs) {
        const int y = (run.y - m_box.y) / m_factor;
        const int end = y < m_cells.height ? (run.to - m_box.x) / m_factor : 0;
        for (int x = (run.from - m_box.x + m_factor - 1) / m_factor; x < end; ++x) {
            ++wholeRows[y * m_cells.width + x];
        }
    }
    m_cellMask.resize(wholeRows.size());
    for (const Tile tile : tilesOf(m_cells)) {
        int& cells = m_cellsInTile.emplace_back();
        for (int y = tile.y; y < tile.y + tile.size.height; ++y) {
            for (int x = tile.x; x < tile.x + tile.size.width; ++x) {
                if (wholeRows[y * m_cells.width + x] == m_factor) {
                    m_cellMask[y * m_cells.width + x] = 255;
                    ++cells;
                }
            }
        }
        m_cellsThatCount += cells;
    }
}

Sketch Viewport::sketch(const ColourFrame& frame) const {
    const GreyImage grey(
        {frame.luma.row(m_box.y) + m_box.x, m_box.size.width, m_box.size.height, frame.luma.stride},
        frame.fullRange, m_factor);
    Sketch sketch{.luma = m_cellMask};
    const int width = m_cells.width;
    for (int y = 0; y < m_cells.height; ++y) {
        kernels::roundThrough(grey.row(y), width, &sketch.luma[y * width]);
    }
    // Colour changes over wide stretches, so every other reduced pixel tells enough of it.
    for (const Tile tile : tilesOf(m_cells)) {
        int second = 0;
        int third = 0;
        int samples = 0;
        for (int y = tile.y; y < tile.y + tile.size.height; y += 2) {
            const int row = (m_box.y + y * m_factor + m_factor / 2) >> frame.halvingsY;
            const std::uint8_t* masks = &m_cellMask[y * width];
            const std::uint8_t* seconds = frame.planes[1].row(row);
            const std::uint8_t* thirds = frame.planes[2].row(row);
            for (int x = tile.x; x < tile.x + tile.size.width; x += 2) {
                const int column = (m_box.x + x * m_factor + m_factor / 2) >> frame.halvingsX;
                second += seconds[column] & masks[x];
                third += thirds[column] & masks[x];
                samples += masks[x] & 1;
            }
        }
        // A few samples at an edge must not weigh as much as a whole tile.
        const auto weight = static_cast<float>(std::max(samples, tileSide * tileSide / 16));
        sketch.colour.push_back(static_cast<float>(second) / weight);
        sketch.colour.push_back(static_cast<float>(third) / weight);
    }
    return sketch;
}

bool Viewport::differ(const Sketch& a, const Sketch& b) const {
    if (!std::ranges::equal(a.colour, b.colour, [](float one, float other) {
            return std::abs(one - other) < visibleShift;
        })) {
        return true;
    }
    auto cells = m_cellsInTile.begin();
    for (const Tile tile : tilesOf(m_cells)) {
        int shift = 0;
        int strong = 0;
        for (int y = tile.y; y < tile.y + tile.size.height; ++y) {
            const std::uint8_t* before = &a.luma[y * m_cells.width + tile.x];
            const std::uint8_t* after = &b.luma[y * m_cells.width + tile.x];
            if (std::equal(before, before + tile.size.width, after)) {
                continue;
            }
            for (int x = 0; x < tile.size.width; ++x) {
                const int change = after[x] - before[x];
                shift += change;
                strong += std::abs(change) >= strongChange ? 1 : 0;
            }
        }
        const int weight = std::max(*cells++, tileSide * tileSide / 4);
        if (std::abs(shift) >= visibleShift * weight ||
            (strong >= fewestStrongPixels &&
             !isSharpening(a, b, tile, m_cellMask, m_cells.width))) {
            return true;
        }
    }
    return false;
}

double Viewport::ssim(const Sketch& a, const Sketch& b) const {
    const auto imageOf = [&](const Sketch& sketch) {
        return GreyImage({sketch.luma.data(), m_cells.width, m_cells.height, m_cells.width}, true,
                         1);
    };
    // What does not count is blank in both and loses nothing, so it must not dilute the mean.
    const double loss = (1 - vision::ssim(imageOf(a), imageOf(b))) *
                        static_cast<double>(m_cellMask.size()) / m_cellsThatCount;
    return std::clamp(1 - loss, -1.0, 1.0);
}

} // namespace framelens::vision
