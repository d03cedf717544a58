#pragma once

#include "framelens/metrics/timeline.h"

#include <memory>
#include <vector>

namespace framelens::metrics {

/// How bad the worst frame of a column is. Idle and excluded frames are never janks.
enum class Severity { Smooth, Jank, PerfDogJank };

/// The frames in progress during one pixel column of a chart.
struct EnvelopeColumn {
    Nanos longest{};         ///< Of the drawing frames; 0 when there is none.
    Nanos longestExcluded{}; ///< Of the excluded frames; 0 when there is none.
    Severity severity = Severity::Smooth;
};

/// Exact worst frame times per column, so that a single slow frame shows at every zoom.
/// A query's cost follows the number of columns, not of frames.
class FrameEnvelope {
public:
    explicit FrameEnvelope(std::shared_ptr<const Timeline> timeline);

    std::vector<EnvelopeColumn> columns(TimeRange range, int count) const;

private:
    std::shared_ptr<const Timeline> m_timeline;
    std::vector<std::vector<EnvelopeColumn>> m_levels;
};

} // namespace framelens::metrics
