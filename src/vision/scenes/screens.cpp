#include "src/vision/scenes/screens.h"

#include "framelens/vision/trace.h"

namespace framelens::vision::scenes {
namespace {

constexpr int blockSide = 4;

// Shares of the height: below the body lie the navigation and tab bars.
constexpr double headerTop = 0.05;
constexpr double bodyTop = 0.14;
constexpr double bodyBottom = 0.9;

/// Text has sharp edges, which the pale boxes of a skeleton lack; a photo has grain all over.
constexpr int sharpTexture = 10;
constexpr int grainyTexture = 2;
constexpr double grainyShare = 0.75;

constexpr double blankDetail = 0.02;
constexpr double sparseDetail = 0.2;
/// A line of text is this much of the body.
constexpr double leastGainInDetail = 0.01;

/// In levels, between blocks that show different things.
constexpr int differentShade = 10;
/// The share of a header that a new title or address changes.
constexpr double retitledShare = 0.35;

/// The share of the picture that heavy noise gives another shade.
constexpr double noisyShare = 0.015;
/// A phone's encoder starts with a far coarser picture, and takes a moment to mend it.
constexpr Nanos encoderWarmsUp = 400ms;
constexpr double blurredShare = 0.1;

struct Block {
    int cells = 0;
    int luma = 0;
    int grainyCells = 0;
    bool sharp = false;

    bool hasDetail() const { return sharp || grainyCells >= grainyShare * cells; }
};

Block blockAt(const Stage& stage, const Glimpse& glimpse, int left, int top) {
    const auto [columns, rows] = glimpse.size;
    Block block;
    for (int y = top; y < std::min(rows, top + blockSide); ++y) {
        for (int x = left; x < std::min(columns, left + blockSide); ++x) {
            if (const int cell = y * columns + x; stage.counts(cell)) {
                ++block.cells;
                block.luma += glimpse.luma[cell];
                block.grainyCells += glimpse.texture[cell] >= grainyTexture ? 1 : 0;
                block.sharp = block.sharp || glimpse.texture[cell] >= sharpTexture;
            }
        }
    }
    return block;
}

Screen screenOf(const Stage& stage, const TraceReader& reader) {
    const Box display = stage.display();
    const auto rowAt = [&](double share) { return display.top + share * display.height(); };
    Screen screen{.frame = reader.frame()};
    int bodyBlocks = 0;
    int detailedBlocks = 0;
    for (int top = static_cast<int>(std::ceil(rowAt(headerTop))); top < display.bottom;
         top += blockSide) {
        for (int left = display.left; left < display.right; left += blockSide) {
            const Block block = blockAt(stage, reader.glimpse(), left, top);
            if (block.cells == 0) {
                continue;
            }
            screen.shades.push_back(static_cast<std::uint8_t>(block.luma / block.cells));
            // The outermost blocks may show the edge of a window or the frame of a device.
            const bool detailed =
                block.hasDetail() && left > display.left && left + blockSide < display.right;
            if (top < rowAt(bodyTop)) {
                ++screen.headerBlocks;
                screen.titled = screen.titled || detailed;
            } else if (top < rowAt(bodyBottom)) {
                ++bodyBlocks;
                detailedBlocks += detailed ? 1 : 0;
            }
        }
    }
    screen.detail = static_cast<double>(detailedBlocks) / std::max(1, bodyBlocks);
    return screen;
}

double differenceInFirst(std::size_t blocks, const Screen& a, const Screen& b) {
    double different = 0;
    for (std::size_t block = 0; block < blocks; ++block) {
        different += std::abs(a.shades[block] - b.shades[block]) >= differentShade ? 1 : 0;
    }
    return different / std::max(1.0, static_cast<double>(blocks));
}

} // namespace

bool Screen::isBlank() const {
    return detail < blankDetail;
}

bool Screen::isSparse() const {
    return detail < sparseDetail;
}

double difference(const Screen& a, const Screen& b) {
    return differenceInFirst(a.shades.size(), a, b);
}

bool fillsIn(const Screen& before, const Screen& after) {
    return after.detail >= before.detail + leastGainInDetail &&
           differenceInFirst(before.headerBlocks, before, after) <= retitledShare;
}

Screens::Screens(const Stage& stage, const std::vector<Change>& changes, const Task& task) {
    TraceReader reader(stage.trace());
    reader.next();
    m_screens.push_back(screenOf(stage, reader));
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const auto next = std::next(change);
        if (next != changes.end() && stage.between(change->frame, next->frame) <= shortestRest) {
            continue;
        }
        while (reader.frame() < change->frame && reader.next()) {
            task.report(static_cast<double>(reader.frame()) / reader.frameCount());
        }
        m_screens.push_back(screenOf(stage, reader));
    }
}

void Screens::dropIdleMovements(const Stage& stage, std::vector<Change>& changes) const {
    std::vector<Change> kept;
    for (auto first = changes.begin(); first != changes.end();) {
        const Screen& rest = after(first->frame);
        const auto end = std::ranges::upper_bound(changes, rest.frame, {}, &Change::frame);
        const bool sharp = std::any_of(first, end, [](const Change& it) { return it.sharp; });
        const bool broad = std::any_of(first, end, [](const Change& it) { return it.broad; });
        const double changed = difference(before(first->frame), rest);
        const bool warmsUp =
            broad && stage.between(0, rest.frame) <= encoderWarmsUp && changed <= blurredShare;
        if (!warmsUp && (sharp || changed > (broad ? noisyShare : 0))) {
            std::move(first, end, std::back_inserter(kept));
        }
        first = end;
    }
    changes = std::move(kept);
}

const Screen& Screens::before(FrameNumber frame) const {
    const auto next = std::ranges::lower_bound(m_screens, frame, {}, &Screen::frame);
    return next == m_screens.begin() ? *next : *std::prev(next);
}

const Screen& Screens::after(FrameNumber frame) const {
    const auto next = std::ranges::lower_bound(m_screens, frame, {}, &Screen::frame);
    return next == m_screens.end() ? m_screens.back() : *next;
}

} // namespace framelens::vision::scenes
