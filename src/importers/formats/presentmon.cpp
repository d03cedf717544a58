#include "framelens/core/text.h"
#include "src/importers/formats/presentmon_clock.h"
#include "src/importers/formats/presentmon_facts.h"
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

    std::optional<Nanos> frameTime(const TableReader& table) const {
        const auto time = table.duration({interval, inMillis});
        if (!time || !wait) {
            return time;
        }
        const auto waited = table.duration({*wait, inMillis});
        return waited ? std::optional(*time + *waited) : std::nullopt;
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

void warnOfRestart(std::span<Chain* const> chains, std::span<const Stream> streams,
                   Faults& faults) {
    const Chain& main = *chains.front();
    for (std::size_t i = 1; i < chains.size(); ++i) {
        if (chains[i]->application == main.application && chains[i]->processId != main.processId &&
            !streams[i].span().overlaps(streams.front().span())) {
            faults.warn(fmt::format("{} also ran as process {} at another time, as after a "
                                    "restart. Each run is a stream of its own.",
                                    main.application, chains[i]->processId));
            return;
        }
    }
}

Capture captureOf(std::span<Chain* const> chains, const PresentMonClock& clock, Faults& faults) {
    std::vector<FrameLog*> logs;
    for (Chain* chain : chains) {
        logs.push_back(&chain->log);
    }
    const bool hasClock = clock.calibrate(logs, faults);
    Capture capture;
    for (Chain* chain : chains) {
        capture.streams.push_back(
            layEndToEnd(chain->name, std::move(chain->log), clock.readAt(), faults));
    }
    if (!chains.empty()) {
        capture.counters = chains.front()->counters.finish(capture.streams.front().ends, faults);
        warnOfRestart(chains, capture.streams, faults);
    }
    moveToSessionTime(capture, faults);
    if (!hasClock) {
        capture.clockOrigin.reset();
    }
    return capture;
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
        const auto frameTime = layout.frameTime(table);
        if (!frameTime) {
            faults.count(rowWithoutFrameTime, table.line());
            chains.noteUntimedRow(table);
            continue;
        }
        if (table.isSummary(layout.interval, *frameTime)) {
            continue;
        }
        Chain& chain = chains.ofRow(table);
        chain.log.push_back({*frameTime,
                             clock.read(table),
                             {.line = table.line(),
                              .dropped = layout.wasDropped(table),
                              .followsUntimedRow = std::exchange(chain.afterUntimedRow, false)}});
        chain.counters.addRow(table);
    }

    const std::vector<Chain*> ranked = chains.ranked();
    reading.capture = captureOf(ranked, clock, faults);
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
