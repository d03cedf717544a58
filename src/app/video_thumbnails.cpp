#include "src/app/video_thumbnails.h"

#include "framelens/app/video.h"
#include "framelens/media/picture_codec.h"

namespace framelens::app {

void ThumbnailCollector::add(const media::ScannedFrame& frame, bool startsBlock) {
    if (startsBlock) {
        endBlock();
        keep(frame, m_frameCount);
    } else {
        m_blockEnd = frame;
    }
    ++m_frameCount;
}

std::vector<Thumbnail> ThumbnailCollector::finish() {
    endBlock();
    return std::move(m_thumbnails);
}

void ThumbnailCollector::endBlock() {
    if (m_blockEnd) {
        keep(*m_blockEnd, m_frameCount - 1);
        m_blockEnd.reset();
    }
}

void ThumbnailCollector::keep(const media::ScannedFrame& frame, FrameNumber number) {
    if (m_keptCount++ % m_step != 0) {
        return;
    }
    m_thumbnails.push_back({number, media::encodeJpeg(frame.preview(thumbnailLimit))});
    m_bytes += m_thumbnails.back().jpeg.size();
    while (m_bytes > m_budget && m_thumbnails.size() > 1) {
        thin();
    }
}

void ThumbnailCollector::thin() {
    std::vector<Thumbnail> remaining;
    m_bytes = 0;
    for (std::size_t i = 0; i < m_thumbnails.size(); i += 2) {
        m_bytes += m_thumbnails[i].jpeg.size();
        remaining.push_back(std::move(m_thumbnails[i]));
    }
    m_thumbnails = std::move(remaining);
    m_step *= 2;
}

} // namespace framelens::app
