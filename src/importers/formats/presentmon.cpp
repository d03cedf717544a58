#include "framelens/core/text.h"
#include "src/importers/formats/presentmon_clock.h"
#include "src/importers/formats/presentmon_facts.h"
#include "src/importers/frames/restarts.h"
#include "src/importers/importer.h"
#include "src/importers/text/numbers.h"

#include <fmt/core.h>

#include <map>
#include <utility>

// PresentMon in all its layouts, and the tools built on it: FrameView, OCAT and CapFrameX.
namespace framelens::importers {
namespace {

constexpr Column absent = static_cast<Column>(-1);

bool isPresentMonHeader(const Header& header) {
    const bool namesSource = header.find({"swapchainaddress", "processid"}).has_value();
    return header.has("msbetweenpresents") ||
           (namesSource && (header.find({"frametime", "msbetweenappstart"}) ||
                            (header.has("cpubusy") && header.has("cpuwait"))));
}

/// Negative for an empty cell.
Nanos millisIn(const TableReader& table, Column column) {
    const Nanos usual{scaleShort(table.text(column), table.decimalMark(), inMillis.decimals)};
    return usual >= Nanos::zero() ? usual : table.duration({column, inMillis}).value_or(usual);
}

/// Where a layout keeps each thing. An absent column reads as empty cells.
struct Layout {
    explicit Layout(const Header& header)
        : application(header.find({"application"}).value_or(absent)),
          processId(header.find({"processid"}).value_or(absent)),
          swapChain(header.find({"swapchainaddress"}).value_or(absent)),
          interval(header.find({"msbetweenpresents", "frametime", "msbetweenappstart", "cpubusy"})
                       .value()),
          wait(header.key(interval) == "cpubusy" ? header.find({"cpuwait"}) : std::nullopt),
          dropped(header.find({"dropped"})),
          displayed(header.find({"displayedtime", "msuntildisplayed"})) {}

    /// Negative if the row gives none.
    Nanos frameTime(const TableReader& table) const {
        const Nanos time = millisIn(table, interval);
        if (time < Nanos::zero() || !wait) {
            return time;
        }
        const Nanos waited = millisIn(table, *wait);
        return waited < Nanos::zero() ? waited : time + waited;
    }

    std::optional<bool> wasDropped(const TableReader& table) const {
        if (dropped) {
            const std::string_view cell = table.text(*dropped);
            return cell != "0" && (table.number(*dropped) == 1.0 || nameKey(cell) == "true");
        }
        if (displayed) {
            return table.number(*displayed).value_or(0) == 0;
        }
        return std::nullopt;
    }

    Column application;
    Column processId;
    Column swapChain;
    Column interval;
    std::optional<Column> wait; ///< Version 2.0.0 gives the interval in two parts.
    std::optional<Column> dropped;
    std::optional<Column> displayed;
};

/// The rows of one swap chain of one process.
struct Chain {
    std::string application;
    std::string processId;
    std::string name;
    FrameLog log;
    CounterLog counters;
    bool afterUntimedRow = false;

    bool isCompositor() const { return asciiLower(application) == "dwm.exe"; }
};

/// Layouts pad addresses differently: 0x000002408E0B7CA0 is 0x2408E0B7CA0.
std::string shortAddress(std::string_view address) {
    if (!address.starts_with("0x") || address.size() == 2) {
        return toUtf8(address);
    }
    const std::size_t digits = std::min(address.find_first_not_of('0', 2), address.size() - 1);
    return "0x" + toUtf8(address.substr(digits));
}

/// Sorts interleaved rows into their chains.
class Chains {
public:
    Chains(const Layout& layout, const Faults& faults) : m_layout(layout), m_faults(faults) {}

    Chain& ofRow(const TableReader& table) {
        const std::string_view process = processOf(table);
        const std::string_view swapChain = table.text(m_layout.swapChain);
        if (m_last == nullptr || process != m_key.first || swapChain != m_key.second) {
            m_key.first = process;
            m_key.second = swapChain;
            Chain*& known = m_byCells[m_key];
            m_last = known = known != nullptr ? known : &add(table);
        }
        return *m_last;
    }

    /// A row with no frame time starts no chain, but leaves a gap in one that has started.
    void noteUntimedRow(const TableReader& table) {
        const auto known = m_byCells.find(Key(processOf(table), table.text(m_layout.swapChain)));
        if (known != m_byCells.end()) {
            known->second->afterUntimedRow = true;
        }
    }

    /// The default first: the one with most frames that is not the compositor.
    std::vector<Chain*> ranked() {
        std::vector<Chain*> chains;
        chains.reserve(m_chains.size());
        for (Chain& chain : m_chains) {
            chains.push_back(&chain);
        }
        std::ranges::stable_sort(chains, std::greater{}, [](const Chain* chain) {
            return std::pair(!chain->isCompositor(), chain->log.size());
        });
        return chains;
    }

private:
    /// The id identifies a process where there is one; its name may be "<error>" at first.
    std::string_view processOf(const TableReader& table) const {
        const std::string_view processId = table.text(m_layout.processId);
        return processId.empty() ? table.text(m_layout.application) : processId;
    }

    Chain& add(const TableReader& table) {
        constexpr std::size_t mostChains = 5000;
        if (m_byCells.size() > mostChains) {
            m_faults.refuse(table.line(), "By this line the log has thousands of swap chains.",
                            "Check that its columns are in the order of the header.");
        }
        Chain chain{.application = toUtf8(table.text(m_layout.application)),
                    .processId = toUtf8(table.text(m_layout.processId)),
                    .counters = CounterLog::ofSensors(table.header(), presentMonSensors())};
        chain.name =
            trimmed(fmt::format("{}{} {}", chain.application.empty() ? "Frames" : chain.application,
                                chain.processId.empty() ? "" : " (" + chain.processId + ")",
                                shortAddress(table.text(m_layout.swapChain))));
        const auto same = std::ranges::find(m_chains, chain.name, &Chain::name);
        return same != m_chains.end() ? *same : m_chains.emplace_back(std::move(chain));
    }

    using Key = std::pair<std::string, std::string>;

    const Layout& m_layout;
    const Faults& m_faults;
    std::deque<Chain> m_chains;
    std::map<Key, Chain*> m_byCells;
    Key m_key;
    Chain* m_last = nullptr;
};

/// The default chain and, for each time that its app was restarted, that process's busiest; in
/// order of time. A process that drew only for a moment, as a launcher does, is no run.
std::vector<std::size_t> runsOfMainApp(std::span<Chain* const> chains,
                                       std::span<const Stream> streams) {
    const std::string& app = chains.front()->application;
    const bool isNamed = !app.empty() && !app.starts_with('<'); // Not "<error>" or "<unknown>".
    const auto isRun = [&](std::size_t chain) {
        return isNamed && chains[chain]->application == app &&
               streams[chain].span().length() >= std::chrono::seconds(2);
    };
    std::vector<std::size_t> runs{0};
    for (std::size_t i = 1; isRun(0) && i < chains.size(); ++i) {
        const auto follows = [&](std::size_t run) {
            return chains[run]->processId != chains[i]->processId &&
                   !streams[run].span().overlaps(streams[i].span());
        };
        if (isRun(i) && std::ranges::all_of(runs, follows)) {
            runs.push_back(i);
        }
    }
    std::ranges::sort(runs, {}, [&](std::size_t run) { return streams[run].span().start; });
    return runs;
}

void warnOfOtherProcess(std::span<Chain* const> chains, Faults& faults) {
    const Chain& main = *chains.front();
    const auto other = std::ranges::find_if(chains, [&](const Chain* chain) {
        return chain->application == main.application && chain->processId != main.processId;
    });
    if (other != chains.end()) {
        faults.warn(fmt::format("{} also ran as process {}, which is a stream of its own.",
                                main.application, (*other)->processId));
    }
}

/// Puts the runs first as one stream, and returns the gaps between them. Each stays a stream too.
std::vector<TimeRange> joinRuns(std::span<const std::size_t> runs, std::span<Chain* const> chains,
                                std::vector<Stream>& streams) {
    std::vector<TimeRange> gaps;
    if (runs.size() > 1) {
        Stream whole = streams[runs.front()];
        whole.name = fmt::format("{} ({} runs)", chains.front()->application, runs.size());
        for (const std::size_t run : runs.subspan(1)) {
            gaps.push_back({whole.span().end, streams[run].span().start});
            appendRun(whole, streams[run]);
        }
        streams.insert(streams.begin(), std::move(whole));
    }
    return gaps;
}

void takeChains(Reading& reading, std::span<Chain* const> chains, const PresentMonClock& clock,
                Faults& faults) {
    if (chains.empty()) {
        refuseForTooFewRows(faults);
    }
    std::vector<FrameLog*> logs;
    for (Chain* chain : chains) {
        logs.push_back(&chain->log);
    }
    const bool hasClock = clock.calibrate(logs, faults);
    Capture& capture = reading.capture;
    for (Chain* chain : chains) {
        capture.streams.push_back(
            layEndToEnd(chain->name, std::move(chain->log), clock.readAt(), faults));
    }
    const std::vector<std::size_t> runs = runsOfMainApp(chains, capture.streams);
    for (const std::size_t run : runs) {
        appendCounters(capture.counters,
                       chains[run]->counters.finish(capture.streams[run].ends, faults));
    }
    if (runs.size() == 1) {
        warnOfOtherProcess(chains, faults);
    }
    const std::vector<TimeRange> restarts = joinRuns(runs, chains, capture.streams);
    moveToSessionTime(capture, faults);
    const Nanos origin = capture.clockOrigin.value_or(Nanos{});
    for (const TimeRange gap : restarts) {
        reading.markers.push_back({{gap.start - origin, gap.end - origin}, "Restart"});
        faults.warn(fmt::format("{} restarted at {} as another process. Its runs are measured as "
                                "one, without the {} s between them.",
                                chains.front()->application, clockText(gap.start - origin, 3),
                                numberText(toSeconds(gap.length()), 1)));
    }
    if (!hasClock) {
        capture.clockOrigin.reset();
    }
}

Reading read(Faults& faults, const Task& task) {
    Reading reading;
    LineReader lines(faults, task);
    const std::string start(lines.ahead());
    Header header = readHeader(lines, isPresentMonHeader, "PresentMon's frame-time column");
    addPresentMonToolFacts(firstLines(start, lines.number() - 1), header, reading);
    const Layout layout(header);
    reading.addFact("Frame time", header.name(layout.interval) +
                                      (layout.wait ? " + " + header.name(*layout.wait) : ""));

    PresentMonClock clock(header);
    Chains chains(layout, faults);
    TableReader table(lines, std::move(header));
    for (bool first = true; table.next(); first = false) {
        if (first) {
            addPresentMonRowFacts(table, reading);
        }
        const Nanos frameTime = layout.frameTime(table);
        if (frameTime < Nanos::zero()) {
            faults.count(rowWithoutFrameTime, table.line());
            chains.noteUntimedRow(table);
            continue;
        }
        if (table.isSummary(layout.interval, frameTime)) {
            continue;
        }
        Chain& chain = chains.ofRow(table);
        chain.log.push_back({frameTime,
                             clock.read(table),
                             {.line = table.line(),
                              .dropped = layout.wasDropped(table),
                              .followsUntimedRow = std::exchange(chain.afterUntimedRow, false)}});
        chain.counters.addRow(table);
    }

    const std::vector<Chain*> ranked = chains.ranked();
    takeChains(reading, ranked, clock, faults);
    reading.app = ranked.front()->application;
    reading.device = reading.fact("GPU");
    return reading;
}

bool recognises(const Sample& sample) {
    return findHeader(sample.text, isPresentMonHeader).has_value();
}

} // namespace

Importer presentMonImporter() {
    return {{"presentmon", "PresentMon"}, recognises, read};
}

} // namespace framelens::importers
