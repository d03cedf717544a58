#include "src/importers/formats/framestats.h"

#include "framelens/core/text.h"
#include "src/importers/formats/framestats_row.h"
#include "src/importers/formats/framestats_window.h"
#include "src/importers/frames/stream_builder.h"
#include "src/importers/frames/uptime_log.h"
#include "src/importers/importer.h"
#include "src/importers/recording/journal_reader.h"
#include "src/importers/table/table_reader.h"
#include "src/importers/text/numbers.h"

#include <deque>
#include <utility>

// `dumpsys gfxinfo PACKAGE framestats`: among other text, a table of recent frames per window.
namespace framelens::importers {

using namespace std::chrono_literals;

namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view processBanner = "Graphics info for pid";
constexpr std::size_t ringRows = 120;
constexpr LineFault unfinishedFrame{"Left out", "row", "whose frame had not been completed"};

/// The rows of one window in one dump.
class Block {
public:
    Block(LineReader& lines, Header header)
        : m_faults(lines.faults()), m_columns(header), m_table(lines, std::move(header)) {}

    void addRow(std::string_view line) {
        if (!m_table.load(line)) {
            return;
        }
        ++m_rows;
        if (m_columns.isCutOff(m_table.cellCount())) {
            m_faults.count(cutOffRow, m_table.line());
            return;
        }
        const auto cell = [this](Column column) { return m_table.text(column); };
        if (m_columns.isSkipped(cell)) {
            return;
        }
        const Nanos vsync = m_table.timestamp({m_columns.vsync(), inNanos}).value_or(0ns);
        if (const auto frame = m_columns.frame(vsync, cell, m_table.line())) {
            m_frames.push_back(*frame);
        } else {
            m_faults.count(unfinishedFrame, m_table.line());
        }
    }

    const std::vector<PolledFrame>& frames() const { return m_frames; }

    /// The slot that is being written may be left out.
    bool isFull() const { return m_rows + 1 >= ringRows; }

private:
    Faults& m_faults;
    FramestatsColumns m_columns;
    TableReader m_table;
    std::vector<PolledFrame> m_frames;
    std::size_t m_rows = 0;
};

class DumpReader {
public:
    explicit DumpReader(LineReader& lines) : m_lines(lines) {}

    Reading read() {
        while (const auto line = m_lines.next()) {
            const std::size_t start = line->find_first_not_of(" \t,;\"-");
            if (start == npos) {
                continue;
            }
            if (m_block && isDigit((*line)[start])) {
                m_block->addRow(*line);
            } else {
                endBlock();
                addText(*line);
            }
        }
        endBlock();
        return finish();
    }

private:
    struct Window {
        std::string id; ///< Empty if the dump does not name it.
        std::string name;
        std::string package;
        PollLog polls;
    };

    void addText(std::string_view line) {
        if (auto header = asFramestatsHeader(line)) {
            m_sawTable = true;
            m_block.emplace(m_lines, std::move(*header));
        } else if (line.find(processBanner) != npos) {
            m_process = toUtf8(line.substr(line.find(processBanner)));
            m_window.clear();
        } else if (!noteWindow(line, m_window)) {
            m_uptime.addLine(line);
        }
    }

    void endBlock() {
        if (!m_block) {
            return;
        }
        if (const auto& frames = m_block->frames(); !frames.empty()) {
            windowFor(frames.front().id)
                .polls.addPoll(frames, m_block->isFull() ? PollGap::Overflow : PollGap::Pause);
        }
        m_block.reset();
        m_window.clear();
    }

    /// A table without a name continues the window that it overlaps, else one that it follows.
    Window& windowFor(Nanos firstFrame) {
        const std::string id = m_window.empty() ? "" : m_process + m_window;
        auto found = std::ranges::find_if(m_windows, [&](const Window& window) {
            return window.id == id && (!id.empty() || window.polls.contains(firstFrame));
        });
        if (found == m_windows.end()) {
            found = std::ranges::find_if(m_windows, [&](const Window& window) {
                return window.id == id && window.polls.endsBefore(firstFrame);
            });
        }
        if (found != m_windows.end()) {
            return *found;
        }
        const std::string name = windowTitle(m_window);
        return m_windows.emplace_back(Window{id, name.empty() ? "Window" : name, package()});
    }

    /// From "Graphics info for pid 123 [com.example] **".
    std::string package() const {
        const std::size_t open = m_process.find('[');
        return open == npos ? "" : m_process.substr(open + 1, m_process.find(']') - open - 1);
    }

    Reading finish() const {
        Faults& faults = m_lines.faults();
        if (!m_sawTable) {
            faults.refuse(std::string(gfxinfoWithoutFrames), std::string(gfxinfoRemedy));
        }
        if (m_windows.empty()) {
            faults.refuse("The framestats tables hold no frames.",
                          "Use the app just before the dump. A game that draws to a SurfaceView "
                          "needs \"dumpsys SurfaceFlinger --latency\" instead.");
        }
        Reading reading{.capture = {.defaultProfile = Profile::App}};
        std::string frameTime;
        std::size_t mostFrames = 0;
        for (const Window& window : m_windows) {
            TimedWindow timed = timeWindow(window.name, window.polls.frames(faults), faults);
            if (timed.stream.ends.size() > mostFrames) {
                mostFrames = timed.stream.ends.size();
                frameTime = timed.clockUsed;
                reading.app = window.package;
            }
            reading.capture.streams.push_back(std::move(timed.stream));
        }
        sortBusiestFirst(reading.capture.streams);
        moveToSessionTime(reading.capture, faults);
        reading.addFact("Frame time", frameTime);
        reading.addFact("Draw time", "FrameCompleted - IntendedVsync");
        m_uptime.addFacts(reading);
        return reading;
    }

    LineReader& m_lines;
    std::deque<Window> m_windows;
    std::optional<Block> m_block;
    UptimeLog m_uptime;
    std::string m_process;
    std::string m_window;
    bool m_sawTable = false;
};

Reading read(Faults& faults, const Task& task) {
    LineReader lines(faults, task);
    if (isJournal(lines.ahead(), DumpKind::FrameStats)) {
        return readJournal(lines, DumpKind::FrameStats);
    }
    return DumpReader(lines).read();
}

bool recognises(const Sample& sample) {
    const auto isHeader = [](std::string_view line) {
        return asFramestatsHeader(line).has_value();
    };
    // In a long dump the first table can lie beyond the sample.
    return (!sample.isWhole && isGfxinfoDump(sample)) ||
           std::ranges::any_of(firstLines(sample.text, sample.text.size()), isHeader);
}

} // namespace

bool isGfxinfoDump(const Sample& sample) {
    return sample.contains(processBanner) || sample.contains("Graphics Acceleration Info") ||
           sample.contains("Total frames rendered:");
}

Importer framestatsImporter() {
    return {{"framestats", "gfxinfo framestats"}, recognises, read};
}

} // namespace framelens::importers
