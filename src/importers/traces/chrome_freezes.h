#pragma once

#include "src/importers/frames/stream_builder.h"

#include <span>
#include <vector>

namespace framelens::importers {

/// Adds a layer tree's frames to a stream so that no run of dropped refreshes passes for idle time.
class FreezeKeeper {
public:
    /// `dropped` is in order, and must outlive this.
    FreezeKeeper(StreamBuilder& builder, std::span<const Nanos> dropped, Nanos period);

    /// A freeze that the frame ends becomes part of its draw time. One that ends long before it is
    /// a frame of its own, and so is a pause before either.
    void addFrame(Nanos time, Nanos drawTime);

    /// Adds the freezes after the last frame, and gives all that no frame ended.
    std::vector<TimeRange> finish();

private:
    std::vector<TimeRange> freezesUntil(Nanos end) const;
    void pauseUntil(Nanos time);
    void addUnended(TimeRange freeze);
    Nanos now() const { return m_builder.now().value_or(Nanos::max()); }

    StreamBuilder& m_builder;
    std::span<const Nanos> m_dropped;
    Nanos m_period;
    std::vector<TimeRange> m_unended;
};

} // namespace framelens::importers
