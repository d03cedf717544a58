#pragma once

#include "framelens/core/capture.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Turns the dumps of a phone that is being polled into one frame log, which holds each row once
// and says where frames were missed. All times are the phone's MONOTONIC, unless noted.
namespace framelens::importers {

enum class DumpKind { Latency, FrameStats };

struct DumpedFrame {
    Nanos id{};
    bool isSettled = true; ///< If not, a later dump may know when it was shown.
    std::string row;
    bool followsUntimed = false; ///< The row before it has no present time: its fence is invalid.
};

/// What one dump holds of one layer or window.
struct DumpedLayer {
    std::string name;
    std::string head; ///< The line that the rows depend on: the period, or the columns' names.
    std::vector<DumpedFrame> frames; ///< In order; without pending and unused rows.
    /// From Android 16, rows leave the dump when they are this old, even if no others follow.
    std::optional<Nanos> keptFor;

    int framesAfter(Nanos time) const;
};

DumpedLayer readLatencyDump(std::string name, std::string_view text);
std::vector<DumpedLayer> readFramestatsDump(std::string_view text);

class FrameJournal {
public:
    struct Poll {
        TimeRange asked;          ///< In BOOTTIME: the dump was made between these.
        std::optional<Nanos> at;  ///< The start of `asked`, if the two clocks are joined just now.
        bool isListed = true;     ///< Whether the layer is thought to exist.
        bool isAppWindow = false; ///< Android's UI toolkit draws it, so a pause is no freeze.
    };

    /// `start` is session time 0. Earlier frames are left out.
    FrameJournal(DumpKind kind, Nanos start);
    ~FrameJournal();

    /// Notes BOOTTIME minus MONOTONIC, where it is news.
    void addTimeAsleep(Nanos now, Nanos asleep);
    /// Whether the dump held a new frame.
    bool addDump(const DumpedLayer& layer, const Poll& poll);
    /// Nothing is known from the last frame until `now`. A later dump may yet make up for it.
    void addOutage(Nanos now);
    /// Says how the log ends, which is otherwise said only once a second.
    void close();

    /// What to append to the file. Cut off anywhere, that still imports.
    std::string takeText();

    std::size_t frameCount() const;
    /// The latest minute of frames in session time, as read back from the text. It has no
    /// stream before the first frame.
    Capture recent() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace framelens::importers
