#pragma once

#include "framelens/core/video.h"
#include "framelens/media/video_scan.h"

#include <optional>
#include <vector>

namespace framelens::app {

/// Makes thumbnails of the first and last frame of each block as the frames go by. Whenever they
/// outgrow the budget every second one is dropped, so they stay spread over the whole video.
class ThumbnailCollector {
public:
    explicit ThumbnailCollector(std::size_t budget) : m_budget(budget) {}

    /// Takes every frame, in order.
    void add(const media::ScannedFrame& frame, bool startsBlock);

    std::vector<Thumbnail> finish();

private:
    void endBlock();
    void keep(const media::ScannedFrame& frame, FrameNumber number);
    void thin();

    std::vector<Thumbnail> m_thumbnails;
    std::optional<media::ScannedFrame> m_blockEnd; ///< So far, unless it is the block's first.
    FrameNumber m_frameCount = 0;
    std::size_t m_keptCount = 0;
    std::size_t m_step = 1; ///< One kept frame in this many gets a thumbnail.
    std::size_t m_budget;
    std::size_t m_bytes = 0;
};

} // namespace framelens::app
