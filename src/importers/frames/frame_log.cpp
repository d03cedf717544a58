#include "src/importers/frames/frame_log.h"

#include "framelens/core/text.h"

#include <fmt/core.h>

#include <utility>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr LineFault hole{"Marked", "hole", "in the log as lost time"};
constexpr LineFault closedUp{
    "Closed up", "gap",
    "of unknown length where frame times are missing, so later times shift earlier"};
constexpr LineFault briefHole{"Closed up", "gap",
                              "of under 100 ms that the clock shows and no frame accounts for"};
constexpr LineFault clockGoesBack{"Carried on across", "place", "where the clock goes back"};

/// Where the first frame starts, going by the first reading of the clock.
Nanos startOf(const FrameLog& log, ClockReadAt readAt) {
    Nanos before{};
    for (const LoggedFrame& frame : log) {
        const Nanos through = std::min<Nanos>(before + frame.frameTime, longestCapture);
        if (frame.hasClock()) {
            return frame.clock - (readAt == ClockReadAt::FrameEnd ? through : before);
        }
        before = through;
    }
    return 0ns;
}

/// Compares the clock's steps with the frame times.
class ClockCheck {
public:
    ClockCheck(ClockReadAt readAt, Faults& faults) : m_readAt(readAt), m_faults(faults) {}

    /// The length of the hole before `frame`; mostly 0. `next` is null at the end.
    Nanos holeBefore(const LoggedFrame& frame, const LoggedFrame* next) {
        const bool isFirst = std::exchange(m_atFirst, false);
        const bool rowsAreMissing = frame.details.followsUntimedRow && !isFirst;
        if (rowsAreMissing && !(frame.hasClock() && m_last)) {
            m_faults.count(closedUp, frame.details.line);
        }
        if (!frame.hasClock()) {
            m_between += frame.frameTime;
            return 0ns;
        }
        const std::optional<LoggedFrame> last = std::exchange(m_last, frame);
        const Nanos between = std::exchange(m_between, 0ns);
        if (!last) {
            return 0ns;
        }
        const Nanos step = frame.clock - last->clock;
        if (step < -1s) {
            m_faults.count(clockGoesBack, frame.details.line);
            return 0ns;
        }
        const Nanos framed =
            between + (m_readAt == ClockReadAt::FrameEnd ? frame.frameTime : last->frameTime);
        // A clock that fits the frames on both sides is exact enough to show a short hole too.
        const bool isShortHole = m_exactSteps >= 3 && step > framed + 2ms &&
                                 (next == nullptr || fitsClock(frame, *next));
        m_exactSteps = isShortHole || fitsClock(*last, frame) ? m_exactSteps + 1 : 0;
        // Tools differ on which side of a reading a long frame falls, so either may explain it.
        if (step > between + std::max(frame.frameTime, last->frameTime) + 1s ||
            (rowsAreMissing && step > framed + 1ms) || (isShortHole && step >= framed + 100ms)) {
            m_faults.count(hole, frame.details.line);
            return step - framed;
        }
        if (isShortHole) {
            m_faults.count(briefHole, frame.details.line);
        }
        m_passedSeconds += toSeconds(step);
        m_framedSeconds += toSeconds(framed);
        return 0ns;
    }

    void warnOfDisagreement(const std::string& stream) const {
        if (std::abs(m_passedSeconds - m_framedSeconds) > 1 + 0.1 * m_passedSeconds) {
            m_faults.warn(fmt::format(
                "The frame times of \"{}\" add up to {} s while its clock advances {} s, so the "
                "rows may not be every frame. The figures follow the frame times.",
                stream, numberText(m_framedSeconds, 1), numberText(m_passedSeconds, 1)));
        }
    }

private:
    bool fitsClock(const LoggedFrame& before, const LoggedFrame& frame) const {
        const Nanos framed = m_readAt == ClockReadAt::FrameEnd ? frame.frameTime : before.frameTime;
        return frame.hasClock() && frame.clock > before.clock &&
               abs(frame.clock - before.clock - framed) <= 1ms;
    }

    ClockReadAt m_readAt;
    Faults& m_faults;
    std::optional<LoggedFrame> m_last; ///< The last frame with a reading.
    Nanos m_between{};                 ///< Frames since then.
    std::size_t m_exactSteps = 0;      ///< In a row, up to the last frame.
    bool m_atFirst = true;
    double m_passedSeconds = 0;
    double m_framedSeconds = 0;
};

} // namespace

Stream layEndToEnd(const std::string& name, FrameLog log, ClockReadAt readAt, Faults& faults) {
    StreamBuilder builder(name, faults);
    builder.reserve(log.size());
    builder.skipTo(startOf(log, readAt), 0);
    ClockCheck check(readAt, faults);
    for (; !log.empty(); log.pop_front()) {
        const LoggedFrame& frame = log.front();
        if (const Nanos lost = check.holeBefore(frame, log.size() > 1 ? &log[1] : nullptr);
            lost > 0ns) {
            builder.skip(lost, frame.details.line);
        }
        builder.addFrame(frame.frameTime, frame.details);
    }
    check.warnOfDisagreement(name);
    return builder.finish();
}

} // namespace framelens::importers
