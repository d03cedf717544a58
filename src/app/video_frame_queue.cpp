#include "src/app/video_frame_queue.h"

namespace framelens::app {

bool FrameQueue::push(media::ScannedFrame frame) {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_closed || m_bytes < m_budget; });
    if (m_closed) {
        return false;
    }
    m_bytes += frame.bytes();
    m_frames.push_back(std::move(frame));
    m_changed.notify_all();
    return true;
}

std::optional<media::ScannedFrame> FrameQueue::pop() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_closed || !m_frames.empty(); });
    if (m_frames.empty()) {
        return std::nullopt;
    }
    media::ScannedFrame frame = std::move(m_frames.front());
    m_frames.pop_front();
    m_bytes -= frame.bytes();
    m_changed.notify_all();
    return frame;
}

void FrameQueue::close() {
    const std::lock_guard lock(m_mutex);
    m_closed = true;
    m_changed.notify_all();
}

void FrameQueue::abandon() {
    close();
    const std::lock_guard lock(m_mutex);
    m_frames.clear();
    m_bytes = 0;
}

} // namespace framelens::app
