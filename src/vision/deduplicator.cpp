#include "framelens/vision/deduplicator.h"

#include "framelens/vision/similarity.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {
namespace {

/// SSIM hardly notices an even change of brightness, such as a fade or a pressed button.
constexpr double visibleShift = 6;

bool everyTileMatches(const GreyImage& first, const GreyImage& frame, double threshold) {
    const std::vector<Tile> tiles = tilesOf(first.size());
    // The cheap test goes over the whole picture first; it settles most frames that differ.
    return std::ranges::all_of(
               tiles,
               [&](Tile tile) { return std::abs(meanShift(first, frame, tile)) < visibleShift; }) &&
           std::ranges::all_of(tiles,
                               [&](Tile tile) { return ssim(first, frame, tile) >= threshold; });
}

bool sameSize(const FrameView& a, const FrameView& b) {
    return a.luma.rowBytes == b.luma.rowBytes && a.luma.rows == b.luma.rows;
}

} // namespace

Deduplicator::Deduplicator(const DedupSettings& settings) : m_folding{.settings = settings} {}

bool Deduplicator::add(const ReducedFrame& frame) {
    const bool startsBlock = !continuesBlock(frame);
    if (startsBlock) {
        m_folding.blockStarts.push_back(m_folding.frameCount);
        m_blockStart = frame;
    }
    m_previous = frame.view();
    ++m_folding.frameCount;
    return startsBlock;
}

bool Deduplicator::continuesBlock(const ReducedFrame& frame) const {
    if (!m_blockStart || !sameSize(m_previous, frame.view())) {
        return false;
    }
    // The previous frame matches the block's first, so a copy of it does too.
    if (samePixels(m_previous, frame.view())) {
        return true;
    }
    const DedupSettings& settings = m_folding.settings;
    switch (settings.mode) {
    case DedupMode::Md5:
        return false;
    case DedupMode::Ssim:
        return ssimReaches(m_blockStart->grey(), frame.grey(), settings.threshold);
    case DedupMode::Changes:
        break;
    }
    return everyTileMatches(m_blockStart->grey(), frame.grey(), settings.threshold);
}

} // namespace framelens::vision
