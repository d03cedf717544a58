#include "framelens/core/text.h"
#include "framelens/importers/layer_list.h"
#include "src/importers/formats/latency_row.h"
#include "src/importers/formats/layer_names.h"
#include "src/importers/frames/poll_log.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/frames/uptime_log.h"
#include "src/importers/importer.h"
#include "src/importers/recording/journal_reader.h"
#include "src/importers/table/table_reader.h"

#include <fmt/core.h>

#include <set>
#include <utility>

// `dumpsys SurfaceFlinger --latency`: a line with the refresh period, then a block of rows for
// each layer of the name asked for. A row is desired present, actual present and buffer ready.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr std::size_t ringRows = 127;
constexpr LineFault untimedRow{"Left out", "row",
                               "with no present time, which makes the next frame look longer"};

class DumpReader {
public:
    explicit DumpReader(Faults& faults) : m_faults(faults), m_names(faults) {}

    void addLine(std::string_view line, const LineReader& lines) {
        const auto numbers = numbersIn(line);
        if (!numbers) {
            if (!m_uptime.addLine(line)) {
                if (line.find("--latency ") != line.npos) {
                    endBlock();
                }
                m_names.addText(line, lines.number());
            }
        } else if (numbers->count == 0) {
            m_afterBlank = true;
        } else if (numbers->isRow()) {
            addRow(*numbers, lines.number());
        } else if (numbers->isPeriod() && (!lines.isUnfinished() || m_dumps == 0)) {
            endBlock();
            m_names.beginDump();
            m_polledAt = m_uptime.latest();
            m_period = numbers->values[0];
            m_blockIndex = 0;
            ++m_dumps;
        } else {
            // The next dump's first line may be joined to this one, and so be missed.
            m_faults.count(cutOffRow, lines.number());
            endBlock();
        }
    }

    Reading finish() {
        endBlock();
        if (m_layers.empty()) {
            refuseEmptyLayer();
        }
        for (const auto& [desired, line] : m_passedOver) {
            m_faults.count(untimedRow, line);
        }
        Reading reading;
        for (const auto& [key, layer] : m_layers) {
            reading.capture.streams.push_back(streamOf(key.first, layer));
        }
        sortBusiestFirst(reading.capture.streams);
        moveToSessionTime(reading.capture, m_faults);
        reading.addFact("Frame time", "The steps of the actual present time");
        reading.addFact("Dumps",
                        numberText(static_cast<double>(std::max<std::size_t>(m_dumps, 1))));
        m_uptime.addFacts(reading);
        m_names.describe(reading);
        warnOfStillEnd(reading.capture);
        return reading;
    }

private:
    struct Block {
        std::vector<PolledFrame> frames;
        std::size_t rows = 0;
        bool hasUnusedSlots = false;
        bool resumesPendingFrame = false;
        std::map<Nanos, LineNumber> untimed; ///< Since the last frame, by their desired times.
    };

    struct Layer {
        PollLog polls;
        std::optional<Nanos> lastPolled; ///< No later than its last dump that held frames.
    };

    void addRow(const Numbers& row, LineNumber line) {
        if (!row.rounded.empty()) {
            refuseRounded(m_faults, line, row.rounded);
        }
        const Nanos desired = row.values[0];
        const Nanos presented = row.values[1];
        const bool startsOver =
            !m_block.frames.empty() && presented >= 0ns && presented <= m_block.frames.back().id;
        if (std::exchange(m_afterBlank, false) && (m_block.rows >= ringRows || startsOver)) {
            endBlock();
            m_blockIndex += m_dumps > 0 ? 1 : 0;
        }
        ++m_block.rows;
        m_sawRows = true;
        if (presented > 0ns) {
            if (m_block.frames.empty()) {
                m_block.resumesPendingFrame = m_pending.contains(desired);
            }
            m_block.frames.push_back({.id = presented, .period = m_period, .line = line});
            m_passedOver.merge(m_block.untimed);
            m_passedOver.erase(desired);
        } else if (presented < 0ns) {
            m_pending.insert(desired);
            if (!m_block.frames.empty()) {
                m_block.untimed.emplace(desired, line);
            }
        } else if (desired == 0ns) {
            m_block.hasUnusedSlots = true;
        }
    }

    /// The window counts the frames of all layers, so a slower layer fills it with fewer rows.
    bool isFull(const Block& block) const {
        constexpr std::size_t nearlyAWindow = windowFrames - 4;
        const Nanos length = block.frames.back().id - block.frames.front().id;
        const bool spansAWindow = block.rows >= windowFrames / 4 && m_period > 0ns &&
                                  length >= m_period * int{nearlyAWindow};
        return !block.hasUnusedSlots && (block.rows >= nearlyAWindow || spansAWindow);
    }

    void endBlock() {
        const Block block = std::exchange(m_block, {});
        if (block.frames.empty()) {
            return;
        }
        auto& [polls, lastPolled] = m_layers[{m_names.current(), m_blockIndex}];
        lastPolled = m_polledAt;
        if (!polls.contains(block.frames.back().id)) {
            m_lastDumpWithNews = m_dumps;
        }
        // A ring with room to spare would still hold the earlier frames, had it not been cleared.
        const PollGap gap = isFull(block) ? PollGap::Overflow : PollGap::Reset;
        polls.addPoll(block.frames, block.resumesPendingFrame ? PollGap::Pause : gap);
    }

    Stream streamOf(const std::string& name, const Layer& layer) {
        StreamBuilder builder(name.empty() ? "Layer" : name, m_faults);
        for (const PolledFrame& frame : layer.polls.frames(m_faults)) {
            addPolledFrame(builder, frame, frame.id);
        }
        const Nanos last = builder.now().value_or(0ns);
        const Nanos still = layer.lastPolled.value_or(last) - last;
        if (still > 1s && still < longestGap) {
            builder.addFrame(still, {});
            m_stillEnds.emplace_back(name.empty() ? "Layer" : name, TimeRange{last, last + still});
        }
        return builder.finish();
    }

    void warnOfStillEnd(const Capture& capture) const {
        for (const auto& [name, still] : m_stillEnds) {
            m_faults.warn(fmt::format(
                "\"{}\" drew nothing for {} s after its last frame, at {}. That wait counts as one "
                "more frame: idle time in the app profile, a freeze in the game profile.",
                name, numberText(toSeconds(still.length()), 1),
                clockText(still.start - capture.clockOrigin.value_or(0ns), 3)));
        }
        if (!m_polledAt && m_dumps >= m_lastDumpWithNews + 3) {
            m_faults.warn(fmt::format("The last {} hold no new frame: the screen was still or "
                                      "frozen. Dumps carry no time, so the session ends at the "
                                      "last frame.",
                                      countText(m_dumps - m_lastDumpWithNews, "dump")));
        }
    }

    [[noreturn]] void refuseEmptyLayer() const {
        m_faults.refuse(
            m_sawRows ? "This layer has no frames: its rows are all zeros, so the layer name is "
                        "probably that of a container and not of the surface inside it."
                      : "The dump has no rows of frames, so the layer name is probably wrong.",
            m_names.remedy());
    }

    Faults& m_faults;
    /// By name, and by place among the layers of that name.
    std::map<std::pair<std::string, int>, Layer> m_layers;
    std::set<Nanos> m_pending; ///< Desired times of frames whose fence had not signalled.
    std::map<Nanos, LineNumber> m_passedOver; ///< Those of them that lie between two frames.
    LayerNames m_names;
    UptimeLog m_uptime;
    std::optional<Nanos> m_polledAt; ///< The last time stated before the current dump.
    std::vector<std::pair<std::string, TimeRange>> m_stillEnds;
    Block m_block;
    int m_blockIndex = 0;
    Nanos m_period{};
    std::size_t m_dumps = 0;
    std::size_t m_lastDumpWithNews = 0;
    bool m_afterBlank = false;
    bool m_sawRows = false;
};

Reading read(Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    if (isJournal(lines.ahead(), DumpKind::Latency)) {
        return readJournal(lines, DumpKind::Latency);
    }
    DumpReader dumps(faults);
    while (const auto line = lines.next()) {
        dumps.addLine(*line, lines);
    }
    return dumps.finish();
}

/// A period with rows below it, or nothing but the same few periods.
bool recognises(const Sample& sample) {
    if (isJournal(sample.text, DumpKind::Latency)) {
        return true;
    }
    std::set<Nanos> periods;
    std::size_t periodLines = 0;
    std::size_t otherLines = 0;
    bool afterPeriod = false;
    for (const std::string_view line : firstLines(sample.text, sample.text.size())) {
        const auto numbers = numbersIn(line);
        if (!numbers) {
            otherLines += line.find("SurfaceFlinger") == line.npos && !looksLikeLayer(line) ? 1 : 0;
        } else if (numbers->isRow() && afterPeriod) {
            return numbers->values[1] <= 0ns || numbers->values[1] > 1ms;
        } else if (numbers->count > 0) {
            afterPeriod = numbers->isPeriod();
            if (numbers->count == 1 && !afterPeriod) {
                return false;
            }
            periods.insert(numbers->values[0]);
            ++(afterPeriod ? periodLines : otherLines);
        }
    }
    const bool repeats = periods.size() == 1 || periods.size() * 2 <= periodLines;
    return periodLines > 0 && repeats && !periods.contains(0ns) && otherLines <= 2 * periodLines;
}

} // namespace

Importer surfaceFlingerImporter() {
    return {{"sf-latency", "SurfaceFlinger latency"}, recognises, read};
}

} // namespace framelens::importers
