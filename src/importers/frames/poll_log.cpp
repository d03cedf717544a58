#include "src/importers/frames/poll_log.h"

#include <algorithm>
#include <set>

namespace framelens::importers {
namespace {

constexpr LineFault missedFrames{"Marked", "gap", "between dumps that do not overlap as lost time"};
constexpr LineFault outOfOrder{"Sorted", "stream", "whose dumps go back in time"};

/// No frame fits between two that are one refresh apart. A ring that is cleared after each dump
/// seldom loses a frame, so there the dump's own usual step is allowed too.
Nanos longestJoin(std::span<const PolledFrame> frames, PollGap gap) {
    if (gap == PollGap::Pause) {
        return Nanos::max();
    }
    Nanos step = frames.front().period;
    if (gap == PollGap::Reset && frames.size() > 2) {
        std::vector<Nanos> steps;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            steps.push_back(frames[i].id - frames[i - 1].id);
        }
        step = std::max(step, medianOf(std::move(steps)));
    }
    return step + step / 2;
}

} // namespace

void PollLog::addPoll(std::span<const PolledFrame> frames, PollGap gap) {
    if (frames.empty()) {
        return;
    }
    const auto [first, last] = std::ranges::minmax(frames, {}, &PolledFrame::id);
    if (!m_firstOutOfOrder && !endsBefore(last.id) && !contains(last.id)) {
        m_firstOutOfOrder = first.line;
    }
    m_polls.push_back({first.id, last.id, longestJoin(frames, gap)});
    for (const PolledFrame& frame : frames) {
        PolledFrame& kept = m_frames.try_emplace(m_frames.end(), frame.id, frame)->second;
        // A later dump knows when the newest frames of the one before were shown.
        kept.presented = kept.presented ? kept.presented : frame.presented;
    }
}

std::vector<PolledFrame> PollLog::frames(Faults& faults) const {
    std::vector<Poll> polls = m_polls;
    std::ranges::stable_sort(polls, {}, &Poll::first);
    std::set<Nanos> afterHoles;
    std::optional<Nanos> covered;
    for (const Poll& poll : polls) {
        if (covered && poll.first - *covered > poll.longestJoin) {
            afterHoles.insert(poll.first);
        }
        covered = std::max(covered.value_or(poll.last), poll.last);
    }

    std::vector<PolledFrame> frames;
    frames.reserve(m_frames.size());
    for (const auto& [id, frame] : m_frames) {
        frames.push_back(frame);
        if (afterHoles.contains(id)) {
            frames.back().followsHole = true;
            faults.count(missedFrames, frame.line);
        }
    }
    if (m_firstOutOfOrder) {
        faults.count(outOfOrder, *m_firstOutOfOrder);
    }
    return frames;
}

void addPolledFrame(StreamBuilder& builder, const PolledFrame& frame, Nanos end, Nanos drawTime) {
    if (frame.followsHole || !builder.now()) {
        builder.skipTo(end, frame.line);
    } else {
        builder.setRefresh(frame.period);
        builder.addTimestamp(end, {.line = frame.line, .drawTime = drawTime});
    }
}

} // namespace framelens::importers
