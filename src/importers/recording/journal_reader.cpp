#include "src/importers/recording/journal_reader.h"

#include "framelens/core/text.h"
#include "src/importers/formats/framestats_window.h"
#include "src/importers/formats/latency_row.h"
#include "src/importers/table/table_reader.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <utility>

namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr Nanos notableStill = 1s;
constexpr LineFault unreadRow{"Marked", "row", "that cannot be read as lost time"};

Nanos timeAfter(std::string_view line, std::string_view label) {
    return Nanos{parseScaled(trimmed(line.substr(label.size())), '.', 0).value_or(0)};
}

std::string withPlainSpaces(std::string_view line) {
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string plain(line);
    for (auto at = plain.find(noBreakSpace); at != plain.npos; at = plain.find(noBreakSpace, at)) {
        plain.replace(at, noBreakSpace.size(), " ");
    }
    return plain;
}

} // namespace

std::string_view journalBanner(DumpKind kind) {
    return kind == DumpKind::Latency ? "# FrameLens recording of SurfaceFlinger latency"
                                     : "# FrameLens recording of gfxinfo framestats";
}

bool isJournal(std::string_view text, DumpKind kind) {
    constexpr std::size_t bannerRoom = 80;
    return withPlainSpaces(text.substr(0, bannerRoom)).find(journalBanner(kind)) != text.npos;
}

void JournalReader::addLine(std::string_view line, LineNumber number) {
    // A spreadsheet pads lines with separators, and may quote them.
    line = line.substr(0, line.find_last_not_of(" \t;\"") + 1);
    line.remove_prefix(std::min(line.find_first_not_of(" \t\""), line.size()));
    if (line.find_first_not_of(',') == line.npos || m_uptime.addLine(line)) {
        return;
    }
    if (line.starts_with('#')) {
        addNote(line.substr(0, line.find_last_not_of(",\"") + 1));
        return;
    }
    std::optional<PolledFrame> frame;
    if (m_kind == DumpKind::Latency) {
        const Numbers numbers = numbersIn(line).value_or(Numbers{});
        if (numbers.isPeriod()) {
            m_period = numbers.values[0];
            return;
        }
        if (!numbers.rounded.empty()) {
            refuseRounded(m_faults, number, numbers.rounded);
        }
        if (numbers.isRow() && numbers.values[1] > 0ns) {
            frame = {.id = numbers.values[1], .period = m_period, .line = number};
        }
    } else if (isDigit(line.front())) {
        frame = m_columns ? m_columns->frameIn(std::string(line) + ',', number) : std::nullopt;
    } else if (const auto header = asFramestatsHeader(line)) {
        m_columns.emplace(*header);
        return;
    }
    if (frame) {
        addFrame(*frame);
    } else {
        m_faults.count(unreadRow, number);
        m_afterHole = true;
    }
}

void JournalReader::addNote(std::string_view line) {
    if (line.starts_with(note::start)) {
        m_start = timeAfter(line, note::start);
    } else if (line.starts_with(note::still)) {
        m_stillUntil = timeAfter(line, note::still);
        m_lostUntil = 0ns;
    } else if (line.starts_with(note::lost)) {
        m_lostUntil = timeAfter(line, note::lost);
    } else if (line == note::hole) {
        m_afterHole = true;
    } else if (const bool isWindow = line.starts_with(note::window);
               isWindow || line.starts_with(note::layer)) {
        std::string name =
            windowTitle(toUtf8(line.substr((isWindow ? note::window : note::layer).size())));
        if (m_layers.empty() || m_layers.back().name != name) {
            m_layers.push_back({.name = std::move(name)});
        }
        m_layers.back().isAppWindow = isWindow;
    }
}

void JournalReader::addFrame(PolledFrame frame) {
    if (!m_frames.empty() && frame.id <= m_frames.back().id) {
        // A row is repeated once the phone knows when its frame was shown.
        const auto known = std::ranges::lower_bound(m_frames, frame.id, {}, &PolledFrame::id);
        if (known->id == frame.id && !known->presented) {
            known->presented = frame.presented;
        }
        return;
    }
    frame.followsHole = std::exchange(m_afterHole, false) && !m_frames.empty();
    if (frame.followsHole) {
        const TimeRange still{m_frames.back().id, std::min(m_stillUntil, frame.id)};
        m_stillBeforeHole = std::ranges::max(m_stillBeforeHole, still, {}, &TimeRange::length);
    } else if (!m_frames.empty()) {
        ++m_frameCount;
    }
    if (m_layers.empty()) {
        m_layers.push_back({.name = "Layer"});
    }
    ++m_layers.back().frames;
    m_frames.push_back(frame);
    m_stillUntil = m_lostUntil = 0ns;
}

void JournalReader::keepLatest(Nanos length) {
    while (m_frames.size() > 2 && m_frames[1].id < m_frames.back().id - length) {
        m_frames.pop_front();
    }
}

Stream JournalReader::framesAsStream(const std::string& name, Reading& reading) const {
    if (m_kind == DumpKind::FrameStats) {
        TimedWindow timed = timeWindow(name, {m_frames.begin(), m_frames.end()}, m_faults);
        reading.addFact("Frame time", timed.clockUsed);
        reading.addFact("Draw time", "FrameCompleted - IntendedVsync");
        return std::move(timed.stream);
    }
    StreamBuilder builder(name, m_faults);
    for (const PolledFrame& frame : m_frames) {
        addPolledFrame(builder, frame, frame.id);
    }
    reading.addFact("Frame time", "The steps of the actual present time");
    return builder.finish();
}

void JournalReader::addEnd(Stream& stream, Profile profile) const {
    const Nanos last = stream.span().end;
    if (m_lostUntil > last && m_lostUntil - last < longestGap) {
        if (stream.lost.empty() || stream.lost.back().end < last) {
            stream.lost.push_back({last, last});
        }
        stream.lost.back().end = m_lostUntil;
    } else if (const Nanos still = m_stillUntil - last;
               still > notableStill && still < longestGap) {
        stream.ends.push_back(m_stillUntil);
        stream.frameTimes.push_back(still);
        if (!stream.drawTimes.empty()) {
            stream.drawTimes.push_back(unknownDrawTime);
        }
        if (profile == Profile::Game) {
            m_faults.warn(fmt::format("Nothing was drawn in the last {} s. That wait counts as one "
                                      "more frame: a freeze, or idle time in the app profile.",
                                      numberText(toSeconds(still), 1)));
        }
    }
}

void JournalReader::warnOfHoles(const Stream& stream, Nanos origin) const {
    if (stream.lost.empty()) {
        return;
    }
    Nanos lost{};
    for (const TimeRange& hole : stream.lost) {
        lost += hole.length();
    }
    m_faults.warn(fmt::format("Marked {} of the recording as lost time: {} s in all, from {}.",
                              countText(stream.lost.size(), "hole"), numberText(toSeconds(lost), 2),
                              clockText(stream.lost.front().start, 3)));
    const TimeRange atEnd{m_frames.back().id, m_lostUntil > 0ns ? m_stillUntil : 0ns};
    const TimeRange still = std::ranges::max(m_stillBeforeHole, atEnd, {}, &TimeRange::length);
    if (still.length() > notableStill) {
        m_faults.warn(fmt::format("The hole at {} begins with {} s in which the layer was seen to "
                                  "draw nothing. If that was a freeze, no figure counts it.",
                                  clockText(still.start - origin, 3),
                                  numberText(toSeconds(still.length()), 1)));
    }
}

Reading JournalReader::reading() const {
    if (m_frameCount == 0) {
        refuseForTooFewRows(m_faults);
    }
    const Layer& busiest = *std::ranges::max_element(m_layers, {}, &Layer::frames);
    Reading reading{
        .capture = {.defaultProfile = busiest.isAppWindow ? Profile::App : Profile::Game}};
    Capture& capture = reading.capture;
    capture.streams.push_back(framesAsStream(busiest.name, reading));
    addEnd(capture.streams.front(), capture.defaultProfile);
    moveToSessionTime(capture, m_faults, m_start.value_or(Nanos::max()));
    warnOfHoles(capture.streams.front(), capture.clockOrigin.value_or(0ns));
    if (m_layers.size() > 1) {
        std::string names;
        for (const Layer& layer : m_layers) {
            names += fmt::format("{}{} ({})", names.empty() ? "" : "; ", layer.name,
                                 countText(layer.frames, "row"));
        }
        reading.addFact("Layers followed", names);
    }
    m_uptime.addFacts(reading);
    return reading;
}

Reading readJournal(LineReader& lines, DumpKind kind) {
    JournalReader reader(kind, lines.faults());
    while (const auto line = lines.next()) {
        if (lines.isUnfinished()) {
            lines.faults().count(cutOffRow, lines.number());
        } else {
            reader.addLine(withPlainSpaces(*line), lines.number());
        }
    }
    return reader.reading();
}

} // namespace framelens::importers
