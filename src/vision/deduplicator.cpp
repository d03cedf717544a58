#include "framelens/vision/deduplicator.h"

#include "framelens/vision/similarity.h"

#include <algorithm>
#include <cmath>

namespace framelens::vision {
namespace {

/// The least change of luma that counts. SSIM alone is wrong both ways: it hardly notices a fade
/// or a pressed button, and takes a level or two of noise on black for a new picture.
constexpr double visibleLevels = 6;

bool everyTileMatches(const GreyImage& first, const GreyImage& frame, double threshold) {
    // The cheap test goes over the whole picture first; it settles most tiles and most frames.
    std::vector<Tile> doubtful;
    for (const Tile tile : tilesOf(first.size())) {
        const TileChange change = changeIn(first, frame, tile);
        if (std::abs(change.meanShift) >= visibleLevels) {
            return false;
        }
        if (change.peak >= visibleLevels) {
            doubtful.push_back(tile);
        }
    }
    return std::ranges::all_of(doubtful,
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
