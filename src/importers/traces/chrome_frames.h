#pragma once

#include "framelens/core/capture.h"
#include "src/importers/faults.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace framelens::importers {

/// An event of Chrome's compositor, with the number of the refresh that it belongs to.
struct SequencedEvent {
    Nanos time{};
    std::optional<std::int64_t> sequence;

    auto operator<=>(const SequencedEvent&) const = default;
};

/// What a trace says of one layer tree, in any order. The lists describe the same frames.
struct LayerTreeEvents {
    std::vector<SequencedEvent> begun;     ///< BeginFrame
    std::vector<SequencedEvent> drawn;     ///< DrawFrame
    std::vector<SequencedEvent> presented; ///< The end of a PipelineReporter that was shown.
    std::vector<SequencedEvent> dropped;   ///< A refresh that wanted an update and got none.
};

struct LayerTreeFrames {
    Stream stream;
    bool isTimedByDisplay = false;
    std::vector<Nanos> dropped;            ///< In order, one for each refresh.
    std::vector<TimeRange> unendedFreezes; ///< Each is a frame of the stream that was never drawn.
};

/// Counts each frame once. Chrome's dropped frames were never made, so they are not in the stream;
/// the wait that they stand for is part of the next frame's draw time.
LayerTreeFrames framesOf(const std::string& name, LayerTreeEvents events, const Faults& faults);

} // namespace framelens::importers
