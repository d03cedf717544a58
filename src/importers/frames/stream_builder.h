#pragma once

#include "framelens/core/capture.h"
#include "src/importers/faults.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace framelens::importers {

/// A longer gap is a fault in the clock or its unit, not something that was measured.
inline constexpr std::chrono::hours longestGap{24};

/// Bounds the memory that per-second figures need, and keeps sums of times from overflowing.
inline constexpr std::chrono::days longestCapture{31};

/// What a row says of a frame besides its time.
struct FrameDetails {
    LineNumber line = 0;
    Nanos drawTime = unknownDrawTime;
    std::optional<bool> dropped;
    bool followsUntimedRow = false; ///< The row before was left out for having no frame time.
};

/// Makes a Stream that keeps its invariants, on the source's own clock. The clock never goes
/// back, and a step of over `longestGap` is refused with its line.
class StreamBuilder {
public:
    StreamBuilder(std::string name, const Faults& faults);

    void reserve(std::size_t frames);

    /// A frame that starts where the last one ended, or at 0.
    void addFrame(Nanos frameTime, const FrameDetails& details);

    /// The first timestamp starts the stream, and each later one ends a frame.
    void addTimestamp(Nanos time, const FrameDetails& details);

    /// Nothing is known until `time`. Before the first frame, this just sets the start.
    void skipTo(Nanos time, LineNumber line);

    /// Nothing is known for `length`, which is positive, after a frame.
    void skip(Nanos length, LineNumber line);

    /// For a source that logs samples instead of frames.
    void addReading(Nanos time, double fps, LineNumber line);

    /// The refresh period from now on. One that is implausible, or only jitter, is ignored.
    void setRefresh(Nanos period);

    /// Where the last frame ended; nothing until the stream has started.
    std::optional<Nanos> now() const { return m_started ? std::optional(m_now) : std::nullopt; }

    Stream finish();

private:
    void advance(Nanos step, LineNumber line);
    void settleRefresh();
    bool isEmpty() const { return m_stream.ends.empty() && m_stream.fpsReadings.times.empty(); }

    const Faults& m_faults;
    Stream m_stream;
    Nanos m_start{};
    Nanos m_now{};
    bool m_started = false;
    std::vector<Nanos> m_periods; ///< Those stated since the last change.
};

/// Puts a capture that was built on its source's clock into session time: leaves out empty
/// streams, makes their names unique and sets `clockOrigin`. Refuses one with no frames.
/// Session time 0 is the start of the first frame, or `origin` if that is earlier.
void moveToSessionTime(Capture& capture, const Faults& faults, Nanos origin = Nanos::max());

[[noreturn]] void refuseForTooFewRows(const Faults& faults);

/// Orders streams by their number of frames, most first.
void sortBusiestFirst(std::vector<Stream>& streams);

/// The upper median. `values` must not be empty.
template <typename Value>
Value medianOf(std::vector<Value> values) {
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

} // namespace framelens::importers
