#pragma once

#include "framelens/metrics/findings.h"
#include "framelens/metrics/resources.h"
#include "src/metrics/ranges.h"

// Each rule gives its finding, or nothing unless the data shows it.
namespace framelens::metrics::findings {

/// Just under 48 Hz. Where the refresh rate is an estimate, any faster rate may be the display's.
inline constexpr double slowestDisplayHz = 47;

struct Subject {
    const Timeline& timeline;
    const Measurement& measurement;

    const Stream& stream() const { return *timeline.stream; }
    Indices framesIn(TimeRange range) const {
        return indicesIn(stream().ends, range, stream().span().start);
    }
    Indices frames() const { return framesIn(measurement.range); }
};

inline bool isScored(const Second& second) {
    return second.fps && !second.touchesIdle;
}

inline double percentOf(auto part, auto whole) {
    return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

/// "42%", with a decimal where rounding would claim none or all.
std::string percentText(double percent);

std::optional<Finding> poorCoverage(const Subject& subject);
std::optional<Finding> droppedFrames(const Subject& subject);
std::optional<Finding> commonestJankCause(const Subject& subject);
std::optional<Finding> frameRateCap(const Subject& subject);
std::optional<Finding> missedRefreshRate(const Subject& subject);
std::optional<Finding> sinkingWithHeat(const Subject& subject, std::span<const Resource> resources);

/// At most one for the CPU and one for the GPU.
std::vector<Finding> dropsUnderLoad(const Subject& subject, std::span<const Resource> resources,
                                    std::optional<double> targetFps);

} // namespace framelens::metrics::findings
