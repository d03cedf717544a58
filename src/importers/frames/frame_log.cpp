#include "src/importers/frames/frame_log.h"

#include <utility>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault hole{"Marked", "hole", "in the log as lost time"};
constexpr LineFault clockGoesBack{"Carried on across", "place", "where the clock goes back"};

} // namespace

Stream layEndToEnd(std::string name, FrameLog log, ClockReadAt readAt, Faults& faults) {
    StreamBuilder builder(std::move(name), faults);
    builder.reserve(log.size());
    std::optional<Nanos> lastClock;
    Nanos accounted{}; // Frame time since the clock was last read.
    for (; !log.empty(); log.pop_front()) {
        const LoggedFrame& frame = log.front();
        const LineNumber line = frame.details.line;
        const Nanos frameTime = std::min<Nanos>(frame.frameTime, longestGap);
        const Nanos beforeReading = readAt == ClockReadAt::FrameEnd ? frameTime : 0ns;
        if (frame.clock != LoggedFrame::noClock) {
            if (!builder.now()) {
                builder.skipTo(frame.clock - beforeReading, line);
            } else if (lastClock) {
                const Nanos step =
                    std::clamp<Nanos>(frame.clock - *lastClock, -2s, std::chrono::years{100});
                // Tools differ on which side of the reading a long frame falls, so neither counts.
                if (step - accounted - frameTime > 1s) {
                    builder.skipTo(*builder.now() + step - accounted - beforeReading, line);
                    faults.count(hole, line);
                } else if (step < -1s) {
                    faults.count(clockGoesBack, line);
                }
            }
            lastClock = frame.clock;
            accounted = -beforeReading;
        }
        builder.addFrame(frame.frameTime, frame.details);
        accounted += frame.frameTime;
    }
    return builder.finish();
}

} // namespace framelens::importers
