#pragma once

#include "framelens/media/video_scan.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace framelens::app {

/// Hands frames from one thread to another, holding no more than a budget of bytes and a frame.
class FrameQueue {
public:
    explicit FrameQueue(std::size_t budget) : m_budget(budget) {}

    /// Waits for room. False if the queue is closed.
    bool push(media::ScannedFrame frame);

    /// Waits for a frame. Nothing once the queue is closed and empty.
    std::optional<media::ScannedFrame> pop();

    /// No more frames will be taken in; those waiting can still be popped.
    void close();

    /// Closes the queue and drops the frames that are waiting.
    void abandon();

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<media::ScannedFrame> m_frames;
    std::size_t m_budget;
    std::size_t m_bytes = 0;
    bool m_closed = false;
};

} // namespace framelens::app
