#pragma once

#include "src/importers/frames/stream_builder.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace framelens::importers {

/// A row of a dump of Android's recent frames.
struct PolledFrame {
    Nanos id{}; ///< The moment by which the same frame is known in a later dump.
    Nanos completed{};
    std::optional<Nanos> presented;
    Nanos period{}; ///< 0 if the dump states none.
    LineNumber line = 0;
    bool followsHole = false; ///< Set by PollLog.
};

/// What it means if a dump shares no frame with those before.
enum class PollGap {
    Pause,    ///< Nothing was drawn in between.
    Overflow, ///< The ring was full, so older frames may have left it.
    Reset     ///< The ring was cleared, perhaps with frames in it that no dump has.
};

/// Joins the dumps of one ring of recent frames, which overlap or leave holes.
class PollLog {
public:
    void addPoll(std::span<const PolledFrame> frames, PollGap gap);

    bool contains(Nanos id) const { return m_frames.contains(id); }
    bool endsBefore(Nanos id) const { return m_frames.empty() || m_frames.rbegin()->first < id; }

    /// Every frame once, in order. Warns of holes and of dumps out of order.
    std::vector<PolledFrame> frames(Faults& faults) const;

private:
    struct Poll {
        Nanos first{};
        Nanos last{};
        Nanos longestJoin{}; ///< A longer step from the dumps before is a hole.
    };

    std::map<Nanos, PolledFrame> m_frames;
    std::vector<Poll> m_polls;
    std::optional<LineNumber> m_firstOutOfOrder;
};

/// Adds a frame that ended at `end`, with its refresh period. One that follows a hole has no
/// known start, so it only ends the hole.
void addPolledFrame(StreamBuilder& builder, const PolledFrame& frame, Nanos end,
                    Nanos drawTime = unknownDrawTime);

} // namespace framelens::importers
