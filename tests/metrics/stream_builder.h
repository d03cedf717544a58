#pragma once

#include "framelens/metrics/measurement.h"

#include <memory>
#include <vector>

namespace framelens::test {

/// Makes a Stream stretch by stretch, from session time 0.
class StreamBuilder {
public:
    StreamBuilder& frame(Nanos frameTime, Nanos drawTime = unknownDrawTime);

    /// The given frame times in milliseconds, `repeats` times over.
    StreamBuilder& frames(const std::vector<double>& millis, int repeats = 1);

    /// Frames at an exact rate, so that no rounding builds up.
    StreamBuilder& steady(int fps, int count);

    StreamBuilder& lost(Nanos length);

    /// States the display's rate from here on.
    StreamBuilder& refresh(double hz);

    /// FPS readings, each `interval` after the one before.
    StreamBuilder& readings(Nanos interval, const std::vector<double>& values);

    std::shared_ptr<const Stream> stream() const;
    metrics::Timeline timeline(const metrics::TimelineSettings& settings = {}) const;
    metrics::Measurement measured(const metrics::TimelineSettings& settings = {}) const;

private:
    Stream m_stream;
    Nanos m_now{};
};

using Samples = std::vector<std::optional<double>>;

Samples samplesOf(const metrics::Measurement& measurement);

} // namespace framelens::test
