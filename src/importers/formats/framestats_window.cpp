#include "src/importers/formats/framestats_window.h"

#include "framelens/core/text.h"
#include "src/importers/frames/stream_builder.h"

#include <deque>
#include <utility>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

bool wasPresented(const PolledFrame& frame) {
    return frame.presented.has_value();
}

/// The first refresh at which a frame could have been shown: the usual delay after its vsync,
/// once it was complete and composed, and after the frame before.
Nanos earliestPresent(const PolledFrame& frame, Nanos usualDelay, Nanos composing,
                      std::optional<Nanos> before) {
    const Nanos time = frame.id + usualDelay;
    const Nanos ready =
        std::max(frame.completed + composing, before.value_or(time - 1s) + frame.period / 2);
    if (ready <= time || frame.period == 0ns) {
        return std::max(time, ready);
    }
    return time + (ready - time + frame.period - 1ns) / frame.period * frame.period;
}

/// Fills in the present times that are not known, from the delays of the frames just before.
void estimatePresentTimes(std::vector<PolledFrame>& frames) {
    constexpr std::size_t remembered = 8;
    const PolledFrame& firstKnown = *std::ranges::find_if(frames, wasPresented);
    std::deque<Nanos> delays{*firstKnown.presented - firstKnown.id};
    Nanos shortestWait = *firstKnown.presented - firstKnown.completed;
    std::optional<Nanos> before;
    for (PolledFrame& frame : frames) {
        if (frame.presented) {
            shortestWait = std::min(shortestWait, *frame.presented - frame.completed);
            delays.push_back(*frame.presented - frame.id);
            if (delays.size() > remembered) {
                delays.pop_front();
            }
        } else {
            // Composing takes a refresh, unless this display has been seen to be quicker.
            const Nanos composing = shortestWait >= frame.period ? frame.period : 0ns;
            frame.presented = earliestPresent(frame, std::ranges::min(delays), composing, before);
        }
        before = frame.presented;
    }
}

} // namespace

TimedWindow timeWindow(std::string name, std::vector<PolledFrame> frames, const Faults& faults) {
    constexpr std::size_t staleRows = 4; // At the end of every dump.
    const auto known = static_cast<std::size_t>(std::ranges::count_if(frames, wasPresented));
    const std::size_t unknown = frames.size() - known;
    const bool byDisplay = known > unknown && unknown <= staleRows + frames.size() / 10;

    std::string clockUsed = "The steps of FrameCompleted, measured in the app";
    if (byDisplay) {
        estimatePresentTimes(frames);
        clockUsed = "The steps of DisplayPresentTime";
        if (unknown > 0) {
            clockUsed += ", estimated for " + countText(unknown, "frame") + " without one";
        }
    }
    StreamBuilder builder(std::move(name), faults);
    for (const PolledFrame& frame : frames) {
        addPolledFrame(builder, frame, byDisplay ? *frame.presented : frame.completed,
                       frame.completed - frame.id);
    }
    return {builder.finish(), std::move(clockUsed)};
}

} // namespace framelens::importers
