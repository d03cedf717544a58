#include "framelens/core/scene_timing.h"

#include <algorithm>
#include <numeric>

namespace framelens {
namespace {

Nanos gapBefore(const VideoIndex& index, FrameNumber frame) {
    return frame > 0 ? index.times.at(frame) - index.times.at(frame - 1) : Nanos{};
}

} // namespace

std::optional<double> storedRate(const VideoIndex& index) {
    std::vector<Nanos> gaps;
    for (FrameNumber frame = 1; frame < index.frameCount(); ++frame) {
        if (const Nanos gap = gapBefore(index, frame); gap > Nanos{}) {
            gaps.push_back(gap);
        }
    }
    if (gaps.empty()) {
        return std::nullopt;
    }
    const auto middle = gaps.begin() + (std::ssize(gaps) - 1) / 2;
    std::ranges::nth_element(gaps, middle);
    // The median alone would be 33 ms where a container rounds a thirtieth of a second.
    std::erase_if(gaps, [median = *middle](Nanos gap) {
        return std::chrono::abs(gap - median) > median / 3;
    });
    return static_cast<double>(gaps.size()) /
           toSeconds(std::accumulate(gaps.begin(), gaps.end(), Nanos{}));
}

void takeTimes(Scene& scene, const VideoIndex& index) {
    scene.startTime = index.times.at(scene.startFrame);
    scene.endTime = index.times.at(scene.endFrame);
    scene.resolution =
        std::max(gapBefore(index, scene.startFrame), gapBefore(index, scene.endFrame));
}

bool overlap(const Scene& a, const Scene& b) {
    return a.startFrame == b.startFrame || (a.startFrame < b.endFrame && b.startFrame < a.endFrame);
}

} // namespace framelens
