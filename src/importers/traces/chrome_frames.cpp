#include "src/importers/traces/chrome_frames.h"

#include "src/importers/frames/stream_builder.h"
#include "src/importers/traces/chrome_freezes.h"

#include <span>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

/// The times of events by their sequence number, which can start again within a trace.
class BySequence {
public:
    explicit BySequence(std::span<const SequencedEvent> events) {
        for (const SequencedEvent& event : events) {
            if (event.sequence) {
                m_events.emplace_back(*event.sequence, event.time);
            }
        }
        std::ranges::sort(m_events);
    }

    std::optional<Nanos> firstFrom(const SequencedEvent& event) const {
        const auto found = std::ranges::lower_bound(m_events, keyOf(event));
        return found != m_events.end() && found->first == event.sequence
                   ? std::optional(found->second)
                   : std::nullopt;
    }

    std::optional<Nanos> lastUntil(const SequencedEvent& event) const {
        const auto after = std::ranges::upper_bound(m_events, keyOf(event));
        return after != m_events.begin() && std::prev(after)->first == event.sequence
                   ? std::optional(std::prev(after)->second)
                   : std::nullopt;
    }

private:
    static std::pair<std::int64_t, Nanos> keyOf(const SequencedEvent& event) {
        return {event.sequence.value_or(0), event.time};
    }

    std::vector<std::pair<std::int64_t, Nanos>> m_events;
};

void sortWithoutRepeats(std::vector<SequencedEvent>& events) {
    std::ranges::sort(events);
    const auto repeats = std::ranges::unique(events, [](const auto& a, const auto& b) {
        return a.sequence ? a.sequence == b.sequence : a.time == b.time;
    });
    events.erase(repeats.begin(), repeats.end());
}

/// Refreshes are numbered even while nothing is drawn.
std::optional<Nanos> periodOf(std::span<const SequencedEvent> begun) {
    std::vector<Nanos> periods;
    for (std::size_t i = 1; i < begun.size(); ++i) {
        const auto& [before, after] = std::tie(begun[i - 1].sequence, begun[i].sequence);
        if (before && after && *before >= 0 && *after > *before) {
            periods.push_back((begun[i].time - begun[i - 1].time) / (*after - *before));
        }
    }
    return periods.size() < 3 ? std::nullopt : std::optional(medianOf(std::move(periods)));
}

/// Goes back from the refresh that began a frame over the unbroken run of dropped ones before it.
Nanos firstWanted(Nanos begun, Nanos drawnBefore, const std::vector<Nanos>& dropped, Nanos period) {
    for (auto at = std::ranges::lower_bound(dropped, begun); at != dropped.begin();) {
        --at;
        if (*at <= drawnBefore || begun - *at > period * 3 / 2) {
            break;
        }
        begun = *at;
    }
    return begun;
}

struct Frame {
    Nanos drawn{};
    std::optional<Nanos> shown;
    Nanos drawTime = unknownDrawTime;
};

} // namespace

LayerTreeFrames framesOf(const std::string& name, LayerTreeEvents events, const Faults& faults) {
    for (auto* list : {&events.begun, &events.drawn, &events.dropped}) {
        sortWithoutRepeats(*list);
    }
    LayerTreeFrames result;
    for (const SequencedEvent& event : events.dropped) {
        result.dropped.push_back(event.time);
    }
    const std::optional<Nanos> period = periodOf(events.begun);
    const BySequence begun(events.begun);
    const BySequence presented(events.presented);

    std::vector<Frame> frames;
    for (const SequencedEvent& draw : events.drawn) {
        Frame frame{.drawn = draw.time, .shown = presented.firstFrom(draw)};
        if (const auto start = begun.lastUntil(draw)) {
            const Nanos before = frames.empty() ? Nanos::min() : frames.back().drawn;
            frame.drawTime =
                draw.time - firstWanted(*start, before, result.dropped, period.value_or(17ms));
        }
        frames.push_back(frame);
    }
    if (events.drawn.empty()) {
        for (const SequencedEvent& event : events.presented) {
            frames.push_back({.drawn = event.time, .shown = event.time});
        }
    }
    // The last frames of a trace are drawn and not yet shown.
    const auto unshown = std::ranges::count_if(frames, [](const Frame& f) { return !f.shown; });
    result.isTimedByDisplay = unshown * 10 <= std::ssize(frames);
    if (result.isTimedByDisplay) {
        std::erase_if(frames, [](const Frame& frame) { return !frame.shown; });
        std::ranges::stable_sort(frames, {}, &Frame::shown);
    }

    StreamBuilder builder(name, faults);
    const Nanos dropPeriod = period.value_or(periodOf(events.dropped).value_or(17ms));
    FreezeKeeper keeper(builder, result.dropped, std::clamp<Nanos>(dropPeriod, 1ms, 1s));
    for (const Frame& frame : frames) {
        const Nanos time = result.isTimedByDisplay ? frame.shown.value_or(0ns) : frame.drawn;
        if (time != builder.now()) {
            keeper.addFrame(time, frame.drawTime);
        }
    }
    result.unendedFreezes = keeper.finish();
    result.stream = builder.finish();
    if (period && *period >= 1ms && *period <= 1s) {
        result.stream.refresh = {{result.stream.span().start, *period}};
    }
    return result;
}

} // namespace framelens::importers
