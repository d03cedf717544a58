#pragma once

#include "framelens/app/review.h"
#include "framelens/app/video_frames.h"
#include "framelens/metrics/findings.h"

namespace framelens::app {

/// Of the range that `review.whole` measures. None without frames.
inline std::vector<metrics::Finding> findingsOf(const Session& session, const Review& review,
                                                const Task& task = {}) {
    if (!review.timeline) {
        return {};
    }
    return metrics::findingsIn(*review.timeline, review.whole, countersOf(session),
                               session.annotations.choices.targetFps, task);
}

} // namespace framelens::app
