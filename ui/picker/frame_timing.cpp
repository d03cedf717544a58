#include "ui/picker/frame_timing.h"

#include <algorithm>

namespace framelens::ui {

std::optional<Nanos> gapBefore(const VideoIndex& index, FrameNumber frame) {
    if (frame <= 0 || frame >= index.frameCount()) {
        return std::nullopt;
    }
    return index.times[frame] - index.times[frame - 1];
}

std::optional<double> constantRate(const VideoIndex& index) {
    // Matroska and FLV round timestamps to the millisecond.
    constexpr Nanos rounding = std::chrono::milliseconds(1);
    if (index.times.back() <= Nanos{}) {
        return std::nullopt;
    }
    const Nanos mean = index.times.back() / (index.frameCount() - 1);
    for (FrameNumber frame = 1; frame < index.frameCount(); ++frame) {
        if (std::chrono::abs(*gapBefore(index, frame) - mean) > rounding) {
            return std::nullopt;
        }
    }
    return 1 / toSeconds(mean);
}

FrameNumber frameAfter(const VideoIndex& index, FrameNumber frame, Nanos distance) {
    // A timestamp that is rounded to the nanosecond must not miss its whole second.
    constexpr Nanos slack = std::chrono::microseconds(1);
    const FrameNumber there = index.frameAt(index.times.at(frame) + distance + slack);
    return distance > Nanos{} ? std::min(std::max(there, frame + 1), index.frameCount() - 1)
                              : there;
}

FrameNumber keptBefore(const Folding* folding, FrameNumber frame) {
    if (!folding) {
        return frame - 1;
    }
    const std::vector<FrameNumber> kept = folding->kept();
    const auto next = std::ranges::lower_bound(kept, frame);
    return next == kept.begin() ? frame : *std::prev(next);
}

FrameNumber keptAfter(const Folding* folding, FrameNumber frame) {
    if (!folding) {
        return frame + 1;
    }
    const std::vector<FrameNumber> kept = folding->kept();
    const auto next = std::ranges::upper_bound(kept, frame);
    return next == kept.end() ? frame : *next;
}

} // namespace framelens::ui
