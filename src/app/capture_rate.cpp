#include "framelens/app/scenes.h"
#include "framelens/core/error.h"
#include "framelens/core/scene_timing.h"

#include <fmt/core.h>

#include <cmath>

namespace framelens::app {

void requireCaptureRate(double hz) {
    if (!std::isfinite(hz) || hz < 1 || hz > fastestCaptureHz) {
        throw Error({.cause = fmt::format("A capture rate of {} frames a second cannot be.", hz),
                     .remedy = "Give the rate that the camera filmed at, such as 240."});
    }
}

double timeScaleOf(const VideoIndex& index, std::optional<double> captureHz) {
    const std::optional<double> filmed = captureHz ? captureHz : index.captureHz;
    if (!filmed) {
        return 1;
    }
    requireCaptureRate(*filmed);
    return storedRate(index).value_or(*filmed) / *filmed;
}

void setCaptureRate(Annotations& annotations, const VideoIndex& index, std::optional<double> hz) {
    const double timeScale = timeScaleOf(index, hz);
    annotations.captureHz = hz;
    for (Scene& scene : annotations.scenes) {
        scene.timeScale = timeScale;
    }
}

} // namespace framelens::app
