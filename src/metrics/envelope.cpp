#include "framelens/metrics/envelope.h"

#include "src/metrics/ranges.h"

#include <algorithm>

namespace framelens::metrics {
namespace {

/// How many entries of one level an entry of the next sums up. The frames are level 0.
constexpr std::size_t fanOut = 16;

using Levels = std::vector<std::vector<EnvelopeColumn>>;

EnvelopeColumn frameEntry(const Timeline& timeline, std::size_t frame) {
    const FrameVerdict verdict = timeline.verdicts[frame];
    const Nanos frameTime = timeline.stream->frameTimes[frame];
    if (verdict.state == FrameState::Idle) {
        return {};
    }
    if (verdict.state == FrameState::Excluded) {
        return {.longestExcluded = frameTime};
    }
    if (verdict.perfDogJank) {
        return {.longest = frameTime, .severity = Severity::PerfDogJank};
    }
    return {.longest = frameTime, .severity = verdict.jank ? Severity::Jank : Severity::Smooth};
}

EnvelopeColumn entryAt(const Timeline& timeline, const Levels& levels, std::size_t level,
                       std::size_t index) {
    return level == 0 ? frameEntry(timeline, index) : levels[level - 1][index];
}

void absorb(EnvelopeColumn& worst, const EnvelopeColumn& other) {
    worst.longest = std::max(worst.longest, other.longest);
    worst.longestExcluded = std::max(worst.longestExcluded, other.longestExcluded);
    worst.severity = std::max(worst.severity, other.severity);
}

/// Reads the ragged ends at each level, and leaves the whole groups between them to the next.
EnvelopeColumn worstOf(const Timeline& timeline, const Levels& levels, Indices frames) {
    EnvelopeColumn worst;
    auto [first, last] = frames;
    for (std::size_t level = 0; first < last; ++level) {
        while (first < last && first % fanOut != 0) {
            absorb(worst, entryAt(timeline, levels, level, first++));
        }
        while (first < last && last % fanOut != 0) {
            absorb(worst, entryAt(timeline, levels, level, --last));
        }
        first /= fanOut;
        last /= fanOut;
    }
    return worst;
}

/// The frames that end in a range, and the one that its end cuts.
Indices framesDuring(const Timeline& timeline, TimeRange range) {
    const Stream& stream = *timeline.stream;
    Indices frames = indicesIn(stream.ends, range, stream.span().start);
    if (frames.last < stream.ends.size() && timeline.frameRange(frames.last).start < range.end) {
        ++frames.last;
    }
    return frames;
}

} // namespace

FrameEnvelope::FrameEnvelope(std::shared_ptr<const Timeline> timeline)
    : m_timeline(std::move(timeline)) {
    for (std::size_t size = m_timeline->verdicts.size() / fanOut; size > 0; size /= fanOut) {
        std::vector<EnvelopeColumn> groups(size);
        for (std::size_t i = 0; i < size * fanOut; ++i) {
            absorb(groups[i / fanOut], entryAt(*m_timeline, m_levels, m_levels.size(), i));
        }
        m_levels.push_back(std::move(groups));
    }
}

std::vector<EnvelopeColumn> FrameEnvelope::columns(TimeRange range, int count) const {
    std::vector<EnvelopeColumn> result(std::max(count, 0));
    if (range.empty()) {
        return result;
    }
    for (int i = 0; i < count; ++i) {
        const TimeRange column{columnEdge(range, i, count), columnEdge(range, i + 1, count)};
        result[i] = worstOf(*m_timeline, m_levels, framesDuring(*m_timeline, column));
    }
    return result;
}

} // namespace framelens::metrics
