#pragma once

#include "framelens/core/video.h"
#include "src/media/ffmpeg.h"

#include <map>

namespace framelens::media {

/// Decoded frames near the one being looked at, within a budget of bytes.
class FrameCache {
public:
    explicit FrameCache(std::size_t budget) : m_budget(budget) {}

    /// Null if it is not there. Valid until the next `add`.
    const AVFrame* find(FrameNumber number) const;

    /// Makes room by dropping the frames furthest from `focus`, but never that one itself.
    void add(FrameNumber number, FramePtr frame, FrameNumber focus);

private:
    std::map<FrameNumber, FramePtr> m_frames;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
};

} // namespace framelens::media
