#include "src/media/frame_cache.h"

namespace framelens::media {

const AVFrame* FrameCache::find(FrameNumber number) const {
    const auto found = m_frames.find(number);
    return found != m_frames.end() ? found->second.get() : nullptr;
}

void FrameCache::add(FrameNumber number, FramePtr frame, FrameNumber focus) {
    const std::size_t bytes = bytesHeldBy(*frame);
    if (m_frames.try_emplace(number, std::move(frame)).second) {
        m_bytes += bytes;
    }
    while (m_bytes > m_budget && m_frames.size() > 1) {
        // Later frames are cheaper to get again than earlier ones, so they count as further off.
        constexpr int laterWeight = 4;
        const auto first = m_frames.begin();
        const auto last = std::prev(m_frames.end());
        const auto furthest =
            laterWeight * (last->first - focus) > focus - first->first ? last : first;
        m_bytes -= bytesHeldBy(*furthest->second);
        m_frames.erase(furthest);
    }
}

} // namespace framelens::media
