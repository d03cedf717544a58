#include "tests/metrics/stream_builder.h"

#include <algorithm>

namespace framelens::test {

StreamBuilder& StreamBuilder::frame(Nanos frameTime, Nanos drawTime) {
    m_now += frameTime;
    m_stream.ends.push_back(m_now);
    m_stream.frameTimes.push_back(frameTime);
    m_stream.drawTimes.push_back(drawTime);
    return *this;
}

StreamBuilder& StreamBuilder::frames(const std::vector<double>& millis, int repeats) {
    for (int i = 0; i < repeats; ++i) {
        for (const double frameTime : millis) {
            frame(fromMillis(frameTime));
        }
    }
    return *this;
}

StreamBuilder& StreamBuilder::steady(int fps, int count) {
    const Nanos start = m_now;
    for (int i = 1; i <= count; ++i) {
        frame(start + Nanos{std::chrono::seconds{i}} / fps - m_now);
    }
    return *this;
}

StreamBuilder& StreamBuilder::lost(Nanos length) {
    m_stream.lost.push_back({m_now, m_now + length});
    m_now += length;
    return *this;
}

StreamBuilder& StreamBuilder::refresh(double hz) {
    m_stream.refresh.push_back({m_now, fromSeconds(1 / hz)});
    return *this;
}

StreamBuilder& StreamBuilder::readings(Nanos interval, const std::vector<double>& values) {
    for (const double value : values) {
        m_now += interval;
        m_stream.fpsReadings.times.push_back(m_now);
        m_stream.fpsReadings.values.push_back(value);
    }
    return *this;
}

std::shared_ptr<const Stream> StreamBuilder::stream() const {
    auto stream = std::make_shared<Stream>(m_stream);
    if (std::ranges::all_of(stream->drawTimes, [](Nanos t) { return t == unknownDrawTime; })) {
        stream->drawTimes.clear();
    }
    return stream;
}

metrics::Timeline StreamBuilder::timeline(const metrics::TimelineSettings& settings) const {
    return metrics::buildTimeline(stream(), settings);
}

metrics::Measurement StreamBuilder::measured(const metrics::TimelineSettings& settings) const {
    return metrics::measure(timeline(settings), m_stream.span());
}

Samples samplesOf(const metrics::Measurement& measurement) {
    Samples samples;
    for (const metrics::Second& second : measurement.seconds) {
        samples.push_back(second.fps);
    }
    return samples;
}

} // namespace framelens::test
