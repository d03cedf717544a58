#include "src/hud/frame_digits.h"

#include <algorithm>
#include <numeric>

namespace framelens::hud {
namespace {

void setMeanFrame(Readings& readings, Nanos total, double frames, Nanos refreshPeriod) {
    readings.frameMs = toMilliseconds(total) / frames;
    if (const double shortest = std::max(*readings.frameMs, toMilliseconds(refreshPeriod));
        shortest > 0) {
        readings.maxFps = 1000 / shortest;
    }
}

} // namespace

Readings readingsOf(const Trace& trace, std::size_t recent, Nanos refreshPeriod) {
    Readings readings;
    std::vector<Nanos> frames = trace.frames;
    if (frames.empty()) {
        return readings;
    }
    if (const auto count = std::ptrdiff_t(std::min(recent, frames.size())); count > 0) {
        setMeanFrame(readings, std::accumulate(frames.end() - count, frames.end(), Nanos{0}),
                     double(count), refreshPeriod);
    }
    const auto over =
        std::ranges::count_if(frames, [&](Nanos cost) { return cost > trace.budget; });
    readings.dropPct = 100 * double(over) / double(frames.size());

    const auto p95 = frames.begin() + ((std::ssize(frames) * 95 + 99) / 100 - 1);
    std::ranges::nth_element(frames, p95);
    readings.p95Ms = toMilliseconds(*p95);
    return readings;
}

void FrameDigits::restart(Clock::time_point now) {
    m_since = now;
    m_frames = 0;
    m_requests = 0;
    m_drawTime = {};
}

void FrameDigits::add(const Frame& frame) {
    ++m_frames;
    m_requests += frame.requests;
    m_drawTime += frame.drawTime;
}

Readings FrameDigits::refresh(Clock::time_point now, const Trace& retained, Nanos refreshPeriod) {
    const Readings ofAll = readingsOf(retained, 0, refreshPeriod);
    m_last.p95Ms = ofAll.p95Ms;
    m_last.dropPct = ofAll.dropPct;
    if (now > m_since) {
        m_last.presentedFps = m_frames / toSeconds(now - m_since);
    }
    if (m_frames > 0) {
        setMeanFrame(m_last, m_drawTime, m_frames, refreshPeriod);
        m_last.invalidations = double(m_requests) / m_frames;
    }
    restart(now);
    return m_last;
}

} // namespace framelens::hud
