#include "framelens/core/text.h"
#include "src/metrics/findings/rules.h"

#include <algorithm>

namespace framelens::metrics {

std::string findings::percentText(double percent) {
    const bool isNearEnd = (percent > 0 && percent < 1) || (percent > 99 && percent < 100);
    return (isNearEnd ? numberText(std::clamp(percent, 0.1, 99.9), 1) : numberText(percent)) + "%";
}

std::vector<Finding> findingsIn(const Timeline& timeline, const Measurement& measurement,
                                const std::shared_ptr<const Capture>& capture,
                                std::optional<double> targetFps, const Task& task) {
    std::vector<Finding> found;
    if (measurement.range.empty()) {
        return found;
    }
    const auto add = [&](std::optional<Finding> finding) {
        task.checkpoint();
        if (finding) {
            found.push_back(std::move(*finding));
        }
    };
    const findings::Subject subject{timeline, measurement};
    const std::vector<Resource> resources = resourcesOf(capture);
    add(poorCoverage(subject));
    add(sinkingWithHeat(subject, resources));
    for (Finding& finding : dropsUnderLoad(subject, resources, targetFps)) {
        add(std::move(finding));
    }
    // A steady rate under the display's is one finding, not two.
    std::optional<Finding> cap = frameRateCap(subject);
    add(cap ? std::move(cap) : missedRefreshRate(subject));
    add(commonestJankCause(subject));
    add(droppedFrames(subject));
    std::ranges::stable_partition(found, &Finding::isProblem);
    return found;
}

} // namespace framelens::metrics
