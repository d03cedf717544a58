#include "framelens/app/video_sync.h"

namespace framelens::app {

Nanos usualFrameStep(const VideoIndex& index) {
    std::vector<Nanos> steps;
    for (std::size_t i = 1; i < index.times.size(); ++i) {
        steps.push_back(index.times[i] - index.times[i - 1]);
    }
    const auto middle = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, middle);
    return steps.empty() ? Nanos{} : *middle;
}

} // namespace framelens::app
