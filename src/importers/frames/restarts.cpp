#include "src/importers/frames/restarts.h"

namespace framelens::importers {
namespace {

template <typename T>
void append(std::vector<T>& values, const std::vector<T>& more) {
    values.insert(values.end(), more.begin(), more.end());
}

} // namespace

void appendRun(Stream& stream, const Stream& later) {
    if (const TimeRange gap{stream.span().end, later.span().start}; !gap.empty()) {
        stream.lost.push_back(gap);
    }
    const auto appendPerFrame = [&](auto column, auto unknown) {
        if (!(stream.*column).empty() || !(later.*column).empty()) {
            (stream.*column).resize(stream.ends.size(), unknown);
            append(stream.*column, later.*column);
            (stream.*column).resize(stream.ends.size() + later.ends.size(), unknown);
        }
    };
    appendPerFrame(&Stream::drawTimes, unknownDrawTime);
    appendPerFrame(&Stream::dropped, std::uint8_t{0});
    appendPerFrame(&Stream::jankCauses, std::uint32_t{1});
    append(stream.ends, later.ends);
    append(stream.frameTimes, later.frameTimes);
    append(stream.lost, later.lost);
    append(stream.refresh, later.refresh);
}

void appendCounters(std::vector<Counter>& counters, std::vector<Counter> later) {
    for (Counter& counter : later) {
        const auto same = std::ranges::find(counters, counter.name, &Counter::name);
        if (same == counters.end()) {
            counters.push_back(std::move(counter));
        } else {
            append(same->readings.times, counter.readings.times);
            append(same->readings.values, counter.readings.values);
        }
    }
}

} // namespace framelens::importers
