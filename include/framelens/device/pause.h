#pragma once

#include "framelens/core/task.h"
#include "framelens/core/time.h"

#include <thread>

namespace framelens::device {

/// Sleeps for `length` of this computer's time. Throws Cancelled soon after a stop is requested.
inline void pauseFor(Nanos length, const Task& task) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds step{20};
    const Clock::time_point end = Clock::now() + length;
    for (task.checkpoint(); Clock::now() < end; task.checkpoint()) {
        std::this_thread::sleep_until(std::min(end, Clock::now() + step));
    }
}

} // namespace framelens::device
