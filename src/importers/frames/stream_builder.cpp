#include "src/importers/frames/stream_builder.h"

#include "framelens/core/text.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

/// Over a day at 240 Hz.
constexpr std::size_t mostFrames = 25'000'000;

constexpr std::string_view checkTheUnit =
    "Check the unit of the times, or split the file where the clock jumps.";

void shift(std::vector<Nanos>& times, Nanos by) {
    for (Nanos& time : times) {
        time += by;
    }
}

void shift(Stream& stream, Nanos by) {
    stream.samplingStart += stream.isSampled() ? by : Nanos::zero();
    shift(stream.ends, by);
    shift(stream.fpsReadings.times, by);
    for (TimeRange& range : stream.lost) {
        range = {range.start + by, range.end + by};
    }
    for (RefreshChange& change : stream.refresh) {
        change.from += by;
    }
}

} // namespace

StreamBuilder::StreamBuilder(std::string name, const Faults& faults)
    : m_faults(faults), m_stream{.name = std::move(name)} {}

void StreamBuilder::reserve(std::size_t frames) {
    m_stream.ends.reserve(frames);
    m_stream.frameTimes.reserve(frames);
}

void StreamBuilder::advance(Nanos step, LineNumber line) {
    if (step > longestGap) {
        m_faults.refuse(line,
                        fmt::format("The time jumps by {} hours on this line, and a gap of over "
                                    "24 hours cannot be part of one session.",
                                    numberText(toSeconds(step) / 3600)),
                        std::string(checkTheUnit));
    }
    if (m_stream.ends.size() + m_stream.fpsReadings.times.size() >= mostFrames) {
        m_faults.refuse(line, "By this line the capture has over 25 million frames.",
                        "Split it, or record a shorter one.");
    }
    m_started = true;
    m_now += step;
    if (m_now - m_start > longestCapture) {
        m_faults.refuse(line, "By this line the capture is over a month long.",
                        std::string(checkTheUnit));
    }
}

void StreamBuilder::addFrame(Nanos frameTime, const FrameDetails& details) {
    frameTime = std::max(frameTime, Nanos::zero());
    advance(frameTime, details.line);
    const std::size_t before = m_stream.ends.size();
    m_stream.ends.push_back(m_now);
    m_stream.frameTimes.push_back(frameTime);
    if (details.drawTime > longestGap) {
        m_faults.refuse(details.line, "The draw time on this line is over 24 hours.",
                        "Check the column's unit, or correct this line.");
    }
    if (details.drawTime >= Nanos::zero()) {
        m_stream.drawTimes.resize(before, unknownDrawTime);
        m_stream.drawTimes.push_back(details.drawTime);
    }
    if (details.dropped) {
        m_stream.dropped.resize(before);
        m_stream.dropped.push_back(*details.dropped ? 1 : 0);
    }
}

void StreamBuilder::addTimestamp(Nanos time, const FrameDetails& details) {
    if (m_started) {
        addFrame(time - m_now, details);
    } else {
        skipTo(time, details.line);
    }
}

void StreamBuilder::skipTo(Nanos time, LineNumber line) {
    if (isEmpty()) {
        m_start = m_now = time;
        m_started = true;
    } else if (time > m_now) {
        skip(time - m_now, line);
    }
}

void StreamBuilder::skip(Nanos length, LineNumber line) {
    const Nanos from = m_now;
    advance(length, line);
    if (m_stream.lost.empty() || m_stream.lost.back().end < from) {
        m_stream.lost.push_back({from, from});
    }
    m_stream.lost.back().end = m_now;
}

void StreamBuilder::addReading(Nanos time, double fps, LineNumber line) {
    advance(std::max(time - m_now, Nanos::zero()), line);
    m_stream.samplingStart = m_start;
    m_stream.fpsReadings.times.push_back(m_now);
    m_stream.fpsReadings.values.push_back(fps);
}

void StreamBuilder::setRefresh(Nanos period) {
    if (period < 1ms || period > 1s) {
        return;
    }
    // Estimated periods wander by a percent or so; the nearest real rates, 144 and 150 Hz, are
    // four apart.
    if (m_periods.empty() || std::chrono::abs(period - m_periods.front()) * 33 > period) {
        settleRefresh();
        m_stream.refresh.push_back({m_now, period});
    }
    m_periods.push_back(period);
}

void StreamBuilder::settleRefresh() {
    if (!m_periods.empty()) {
        m_stream.refresh.back().period = medianOf(std::exchange(m_periods, {}));
    }
}

Stream StreamBuilder::finish() {
    settleRefresh();
    for (RefreshChange& change : m_stream.refresh) {
        change.from = std::max(change.from, m_start);
    }
    if (!m_stream.drawTimes.empty()) {
        m_stream.drawTimes.resize(m_stream.ends.size(), unknownDrawTime);
    }
    if (!m_stream.dropped.empty()) {
        m_stream.dropped.resize(m_stream.ends.size());
    }
    return std::move(m_stream);
}

void moveToSessionTime(Capture& capture, const Faults& faults, Nanos origin) {
    std::erase_if(capture.streams, [](const Stream& stream) { return stream.span().empty(); });
    if (capture.streams.empty()) {
        refuseForTooFewRows(faults);
    }
    TimeRange whole = capture.streams.front().span();
    whole.start = std::min(whole.start, origin);
    for (const Stream& stream : capture.streams) {
        whole = {std::min(whole.start, stream.span().start),
                 std::max(whole.end, stream.span().end)};
    }
    if (whole.end - longestCapture > whole.start) {
        faults.refuse("The streams in this file are over a month apart.",
                      std::string(checkTheUnit));
    }
    std::set<std::string> names;
    for (Stream& stream : capture.streams) {
        shift(stream, -whole.start);
        const std::string name = stream.name;
        for (int copy = 2; !names.insert(stream.name).second; ++copy) {
            stream.name = fmt::format("{} ({})", name, copy);
        }
    }
    for (Counter& counter : capture.counters) {
        shift(counter.readings.times, -whole.start);
    }
    capture.clockOrigin = whole.start;
}

void refuseForTooFewRows(const Faults& faults) {
    if (const std::vector<std::string> warnings = faults.warnings(); !warnings.empty()) {
        faults.refuse("The file has no frames that can be timed. " + warnings.front(),
                      "Check that it is complete and unedited, or record again.");
    }
    faults.refuse("The file has no frames: it holds only a header, or too few rows to time one.",
                  "Record again for longer, while the app is drawing.");
}

void sortBusiestFirst(std::vector<Stream>& streams) {
    std::ranges::stable_sort(streams, std::greater{},
                             [](const Stream& stream) { return stream.ends.size(); });
}

} // namespace framelens::importers
