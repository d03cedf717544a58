#include "src/importers/recording/journal_reader.h"

#include "framelens/core/text.h"
#include "src/importers/formats/framestats_window.h"
#include "src/importers/formats/latency_row.h"
#include "src/importers/table/table_reader.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <functional>
#include <ranges>
#include <set>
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

/// Without the number and hexadecimal prefix that change when a layer is made anew.
std::string lastingName(std::string_view name) {
    constexpr std::size_t shortestPrefix = 5;
    const std::size_t digits = name.find_first_not_of("0123456789abcdef");
    if (digits >= shortestPrefix && digits < name.size() && name[digits] == ' ') {
        name.remove_prefix(digits + 1);
    }
    return std::string(name.substr(0, name.rfind('#')));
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
    } else if (line.starts_with(note::seenStill)) {
        m_seenStill = std::clamp<Nanos>(timeAfter(line, note::seenStill), 0ns, longestGap);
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
    if (m_frames.empty()) {
        m_firstId = frame.id;
        m_opensStill = m_stillUntil == frame.id && !m_afterHole;
    }
    frame.followsHole = std::exchange(m_afterHole, false) && !m_frames.empty();
    if (frame.followsHole) {
        TimeRange still = stillSinceLastFrame();
        still.end = std::min(still.end, frame.id);
        m_stillBeforeHole = std::ranges::max(m_stillBeforeHole, still, {}, &TimeRange::length);
    } else if (!m_frames.empty()) {
        ++m_frameCount;
    }
    if (m_layers.empty()) {
        m_layers.push_back({.name = "Layer"});
    }
    Layer& layer = m_layers.back();
    layer.ids = {layer.frames == 0 ? frame.id : layer.ids.start, frame.id};
    ++layer.frames;
    m_frames.push_back(frame);
    m_stillUntil = m_lostUntil = m_seenStill = 0ns;
}

TimeRange JournalReader::stillSinceLastFrame() const {
    const Nanos last = m_frames.back().id;
    const Nanos watched = m_stillUntil > last ? m_stillUntil - last : 0ns;
    return {last, last + std::max(watched > notableStill ? watched : 0ns, m_seenStill)};
}

void JournalReader::keepLatest(Nanos length) {
    while (m_frames.size() > 2 && m_frames[1].id < m_frames.back().id - length) {
        m_frames.pop_front();
    }
}

std::vector<JournalReader::Track> JournalReader::tracks() const {
    std::set<std::string> windows;
    for (const Layer& layer : m_layers) {
        if (layer.isAppWindow) {
            windows.insert(lastingName(layer.name));
        }
    }
    std::vector<Track> tracks;
    auto frame = m_frames.begin();
    for (const Layer& layer : m_layers) {
        const std::string name = lastingName(layer.name);
        const std::string key =
            m_kind == DumpKind::FrameStats || windows.contains(name) ? "" : name;
        auto track = std::ranges::find(tracks, key, &Track::key);
        if (track == tracks.end()) {
            track = tracks.insert(track, {.key = key, .busiest = &layer});
        }
        track->busiest = layer.frames > track->busiest->frames ? &layer : track->busiest;
        track->rows += layer.frames;
        for (; layer.frames > 0 && frame != m_frames.end() && frame->id <= layer.ids.end; ++frame) {
            track->frames.push_back(*frame);
        }
    }
    std::erase_if(tracks, [](const Track& track) {
        return track.frames.empty() || std::all_of(track.frames.begin() + 1, track.frames.end(),
                                                   std::mem_fn(&PolledFrame::followsHole));
    });
    std::ranges::stable_sort(tracks, std::greater{}, &Track::rows);
    return tracks;
}

Stream JournalReader::framesAsStream(const Track& track, Reading& reading) const {
    const std::string& name = track.busiest->name;
    if (m_kind == DumpKind::FrameStats) {
        TimedWindow timed = timeWindow(name, track.frames, m_faults);
        reading.addFact("Frame time", timed.clockUsed);
        reading.addFact("Draw time", "FrameCompleted - IntendedVsync");
        return std::move(timed.stream);
    }
    StreamBuilder builder(name, m_faults);
    for (const PolledFrame& frame : track.frames) {
        addPolledFrame(builder, frame, frame.id);
    }
    if (reading.capture.streams.empty()) {
        reading.addFact("Frame time", "The steps of the actual present time");
    }
    return builder.finish();
}

void JournalReader::addOpening(Stream& stream, Profile profile, bool wasStill) const {
    const Nanos first = stream.span().start;
    const Nanos wait = first - m_start.value_or(first);
    if (wait <= 0ns || wait >= longestGap) {
        return;
    }
    const std::string seconds = numberText(toSeconds(wait), 1);
    if (!wasStill) {
        if (wait > notableStill) {
            m_faults.warn(fmt::format("No frame was recorded in the first {} s. If the app was "
                                      "frozen then, no figure counts it.",
                                      seconds));
        }
        return;
    }
    stream.ends.insert(stream.ends.begin(), first);
    stream.frameTimes.insert(stream.frameTimes.begin(), wait);
    if (!stream.drawTimes.empty()) {
        stream.drawTimes.insert(stream.drawTimes.begin(), m_frames.front().completed - m_firstId);
    }
    if (profile == Profile::Game) {
        m_faults.warn(fmt::format("Nothing was drawn in the first {} s. That wait counts as one "
                                  "more frame: a freeze, or idle time in the app profile.",
                                  seconds));
    }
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

void JournalReader::warnOfHoles(const Stream& stream) const {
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
}

void JournalReader::warnOfStillness(Nanos origin) const {
    const TimeRange atEnd = m_lostUntil > 0ns ? stillSinceLastFrame() : TimeRange{};
    const TimeRange still = std::ranges::max(m_stillBeforeHole, atEnd, {}, &TimeRange::length);
    if (still.length() > 0ns) {
        m_faults.warn(fmt::format("The hole at {} holds {} s in which the layer was seen to draw "
                                  "nothing. If that was a freeze, no figure counts it.",
                                  clockText(still.start - origin, 3),
                                  numberText(toSeconds(still.length()), 1)));
    }
}

void JournalReader::describeLayers(Reading& reading) const {
    if (m_layers.size() < 2) {
        return;
    }
    std::string names;
    for (const Layer& layer : m_layers) {
        addToList(names, fmt::format("{} ({})", layer.name, countText(layer.frames, "row")), "; ");
    }
    reading.addFact("Layers followed", names);

    const auto other = std::ranges::find_if(m_layers, [&](const Layer& layer) {
        return layer.frames > 0 && lastingName(layer.name) != lastingName(m_layers.front().name);
    });
    if (other == m_layers.end()) {
        return;
    }
    const Capture& capture = reading.capture;
    const Stream& first = capture.streams.front();
    m_faults.warn(fmt::format(
        "The recording changed to another layer at {}, and has {}. The default, \"{}\", runs from "
        "{} to {}.",
        clockText(other->ids.start - capture.clockOrigin.value_or(0ns), 3),
        countText(capture.streams.size(), "stream"), first.name, clockText(first.span().start, 3),
        clockText(first.span().end, 3)));
}

Reading JournalReader::reading() const {
    const std::vector<Track> all = tracks();
    if (all.empty()) {
        refuseForTooFewRows(m_faults);
    }
    const auto profileOf = [](const Track& track) {
        return track.key.empty() ? Profile::App : Profile::Game;
    };
    const Nanos firstTimed = std::ranges::min(
        all | std::views::transform([](const Track& track) { return track.frames.front().id; }));
    Reading reading{.capture = {.defaultProfile = profileOf(all.front())}};
    Capture& capture = reading.capture;
    for (const Track& track : all) {
        Stream stream = framesAsStream(track, reading);
        if (stream.ends.empty()) {
            continue;
        }
        if (track.frames.front().id == firstTimed && m_frames.front().id == m_firstId) {
            addOpening(stream, profileOf(track), m_opensStill && firstTimed == m_firstId);
        }
        if (track.frames.back().id == m_frames.back().id) {
            addEnd(stream, profileOf(track));
        }
        capture.streams.push_back(std::move(stream));
    }
    moveToSessionTime(capture, m_faults, m_start.value_or(Nanos::max()));
    warnOfHoles(capture.streams.front());
    warnOfStillness(capture.clockOrigin.value_or(0ns));
    describeLayers(reading);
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
