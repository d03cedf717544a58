#include "framelens/importers/frame_journal.h"

#include "src/importers/formats/latency_row.h"
#include "src/importers/recording/journal_reader.h"

#include <fmt/core.h>

#include <set>
#include <utility>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

/// A shorter one may be the usual pause between two frames or two polls.
constexpr Nanos notableWait = 250ms;

} // namespace

struct FrameJournal::State {
    explicit State(DumpKind kind, Nanos from) : start(from), reader(kind, faults) {}

    void write(std::string_view line) {
        text.append(line).push_back('\n');
        reader.addLine(line, 0);
    }

    /// Says what has happened since the last frame.
    void report(std::string_view what, Nanos until) {
        if (!last) {
            return;
        }
        const bool changes = what != status;
        if (changes) {
            writeStatus();
        }
        status = what;
        statusUntil = until;
        isStatusWritten = false;
        if ((changes && what == note::lost) || std::chrono::abs(until - writtenUntil) >= 1s) {
            writeStatus();
        }
    }

    void writeStatus() {
        // The pause between two frames needs no note, unless it takes back one of lost time.
        if (!std::exchange(isStatusWritten, true) &&
            (status == note::lost || writtenUntil > *last || statusUntil - *last > 1s)) {
            write(fmt::format("{}{}", status, statusUntil.count()));
            writtenUntil = statusUntil;
        }
    }

    /// For a dump without new frames. An empty one speaks only for as long as rows are kept.
    void addSeenStill(const DumpedLayer& dump, Nanos at) {
        if (last && keptFor && dump.name == layer) {
            const Nanos unseen = std::max<Nanos>(at - std::max(*last, seenUntil), 0ns);
            seenStill += dump.frames.empty() ? std::min(unseen, *keptFor) : unseen;
            seenUntil = at;
        }
    }

    void writeSeenStill() {
        if (seenStill > notableWait) {
            write(fmt::format("{}{}", note::seenStill, seenStill.count()));
        }
    }

    /// Whether no frame can have been shown between the last one and the dump's new ones.
    bool continues(const DumpedLayer& dump) const {
        if (dump.name != layer) {
            return false;
        }
        const Nanos step = dump.frames.front().id - *last;
        const Nanos period = numbersIn(dump.head).value_or(Numbers{}).values[0];
        return step <= period + period / 2 || (dump.keptFor && isKnownStill);
    }

    void writeRows(const DumpedLayer& dump, const Poll& poll) {
        const int fresh = dump.framesAfter(last.value_or(start));
        const auto firstNew = dump.frames.end() - fresh;
        std::set<Nanos> stillUnsettled;
        for (auto frame = dump.frames.begin(); frame != dump.frames.end(); ++frame) {
            if (frame == firstNew) {
                introduce(dump, poll);
            }
            if (frame >= firstNew && frame->followsUntimed) {
                write(note::hole); // Else two frames would read as one of twice the length.
            }
            const bool isAwaited = frame < firstNew && unsettled.contains(frame->id);
            if (frame >= firstNew || (isAwaited && frame->isSettled)) {
                write(frame->row);
            }
            if (!frame->isSettled && (frame >= firstNew || isAwaited)) {
                stillUnsettled.insert(frame->id);
            }
        }
        unsettled = std::move(stillUnsettled);
    }

    void introduce(const DumpedLayer& dump, const Poll& poll) {
        if (last && !continues(dump)) {
            writeStatus();
            writeSeenStill();
            write(note::hole);
        }
        if (!last) {
            // A row from before the start shows that none in between was missed.
            const auto first = dump.frames.end() - dump.framesAfter(start);
            if (first != dump.frames.begin() && first->id - start > notableWait) {
                write(fmt::format("{}{}", note::still, first->id.count()));
            }
        }
        if (dump.name != layer || poll.isAppWindow != isAppWindow) {
            layer = dump.name;
            isAppWindow = poll.isAppWindow;
            write(fmt::format("{}{}", isAppWindow ? note::window : note::layer, layer));
        }
        if (dump.head != head) {
            write(head = dump.head);
        }
    }

    Nanos start;
    Faults faults{std::filesystem::path()};
    JournalReader reader;
    std::string text;
    std::optional<Nanos> asleep;

    std::string layer; ///< Of the last frame, like the next three.
    bool isAppWindow = false;
    std::string head;
    std::optional<Nanos> last;
    std::set<Nanos> unsettled;

    std::optional<Nanos> keptFor;
    Nanos lastAsked{};
    /// The last frame was seen to be the last, and no later one could have aged out unseen.
    bool isKnownStill = false;
    Nanos seenStill{}; ///< In all, since the last frame.
    Nanos seenUntil{};

    std::string_view status;
    Nanos statusUntil{};
    Nanos writtenUntil{};
    bool isStatusWritten = true;
};

FrameJournal::FrameJournal(DumpKind kind, Nanos start)
    : m_state(std::make_unique<State>(kind, start)) {
    m_state->write(journalBanner(kind));
    m_state->write(fmt::format("{}{}", note::start, start.count()));
}

FrameJournal::~FrameJournal() = default;

void FrameJournal::addTimeAsleep(Nanos now, Nanos asleep) {
    if (std::exchange(m_state->asleep, asleep) != asleep) {
        const std::int64_t awake = now / 1ms;
        m_state->write(fmt::format("Uptime: {} Realtime: {}", awake, awake + asleep / 1ms));
    }
}

bool FrameJournal::addDump(const DumpedLayer& layer, const Poll& poll) {
    State& state = *m_state;
    const Nanos unwatched = poll.asked.end - std::exchange(state.lastAsked, poll.asked.start);
    state.isKnownStill = state.isKnownStill && poll.isListed && layer.name == state.layer &&
                         state.keptFor && unwatched < *state.keptFor;
    state.writeRows(layer, poll);
    if (layer.framesAfter(state.last.value_or(state.start)) > 0) {
        state.last = layer.frames.back().id;
        state.writtenUntil = *state.last;
        state.keptFor = layer.keptFor;
        state.isKnownStill = false;
        state.seenStill = 0ns;
        state.isStatusWritten = true;
        state.status = {};
        state.reader.keepLatest(1min);
        return true;
    }
    if (layer.name == state.layer && !layer.frames.empty()) {
        state.isKnownStill = layer.frames.back().id == state.last;
    }
    if (poll.at) {
        if (poll.isListed) {
            state.addSeenStill(layer, *poll.at);
        }
        state.report(state.isKnownStill ? note::still : note::lost, *poll.at);
    }
    return false;
}

void FrameJournal::addOutage(Nanos now) {
    m_state->report(note::lost, now);
}

void FrameJournal::close() {
    m_state->writeStatus();
    if (m_state->status == note::lost) {
        m_state->writeSeenStill();
    }
}

std::string FrameJournal::takeText() {
    return std::exchange(m_state->text, {});
}

std::size_t FrameJournal::frameCount() const {
    return m_state->reader.frameCount();
}

Capture FrameJournal::recent() const {
    try {
        Capture capture = m_state->reader.reading().capture;
        std::ranges::stable_sort(capture.streams, std::greater{},
                                 [](const Stream& stream) { return stream.span().end; });
        // Its warnings are for the import, and would pile up.
        m_state->faults = Faults(std::filesystem::path());
        return capture;
    } catch (const Error&) {
        return {};
    }
}

} // namespace framelens::importers
