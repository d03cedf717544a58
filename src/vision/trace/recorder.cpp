#include "framelens/vision/trace.h"
#include "src/vision/trace/cells.h"
#include "src/vision/trace/layout.h"
#include "src/vision/trace/steadier.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace framelens::vision {
namespace {

/// A cell is written again once it is this far from what was last written. An encoder that
/// refines a still picture stays inside; a slow fade adds up and gets out.
constexpr float lumaDeadBand = 1.5F;
constexpr float textureDeadBand = 4;
/// Steadied edges still tremble a little, so there the band widens with the texture.
constexpr float deadBandPerTexture = 0.1F;

/// The second half of the budget is handed out over about this many frames: 30 minutes at 60 FPS.
constexpr std::size_t framesProvidedFor = 108'000;

bool identical(const FrameView& a, const FrameView& b) {
    if (a.luma.rowBytes != b.luma.rowBytes || a.luma.rows != b.luma.rows ||
        a.fullRange != b.fullRange) {
        return false;
    }
    for (int y = 0; y < a.luma.rows; ++y) {
        if (std::memcmp(a.luma.row(y), b.luma.row(y), a.luma.rowBytes) != 0) {
            return false;
        }
    }
    return true;
}

std::uint8_t rounded(float level) {
    return static_cast<std::uint8_t>((static_cast<int>(2 * level) + 1) / 2);
}

/// Lets a recording of unknown length spend freely at first, and then ever more slowly.
class Allowance {
public:
    explicit Allowance(std::size_t budget) : m_credit(budget / 2), m_reserve(budget / 2) {}

    void nextFrame() {
        const std::size_t grant = (m_reserve + framesProvidedFor - 1) / framesProvidedFor;
        m_reserve -= grant;
        m_credit += grant;
    }

    bool spend(std::size_t bytes) {
        if (bytes > m_credit) {
            return false;
        }
        m_credit -= bytes;
        return true;
    }

private:
    std::size_t m_credit;
    std::size_t m_reserve;
};

/// Writes the cells that have changed, frame by frame.
class Writer {
public:
    Writer(std::size_t budget, bool steadied) : m_allowance(budget), m_steadied(steadied) {}

    void add(const std::vector<Cell>& cells) {
        findRuns(cells);
        repeat();
    }

    /// Adds a frame that is the same as the last.
    void repeat() {
        const bool first = m_trace.size() == layout::headerBytes;
        m_allowance.nextFrame();
        if (m_allowance.spend(bytesOfRuns()) || first) {
            writeRuns();
            m_trace.push_back(layout::endOfFrame);
        } else {
            m_trace.push_back(layout::staleFrame);
        }
    }

    Bytes finish(layout::Header header) {
        header.steadied = m_steadied;
        layout::writeHeader(header, m_trace);
        return std::move(m_trace);
    }

private:
    struct Run {
        int first = 0;
        int length = 0;
    };

    float lumaBandOf(const Cell& cell) const {
        return lumaDeadBand + (m_steadied ? deadBandPerTexture * cell.texture : 0);
    }

    void findRuns(const std::vector<Cell>& cells) {
        constexpr Cell unlikeAny{.luma = -255};
        m_cells = cells;
        m_written.resize(m_cells.size(), unlikeAny);
        m_runs.clear();
        for (int cell = 0; cell < std::ssize(m_cells); ++cell) {
            if (std::abs(m_cells[cell].luma - m_written[cell].luma) < lumaBandOf(m_cells[cell]) &&
                std::abs(m_cells[cell].texture - m_written[cell].texture) < textureDeadBand) {
                continue;
            }
            if (m_runs.empty() || m_runs.back().first + m_runs.back().length != cell ||
                m_runs.back().length == layout::longestRun) {
                m_runs.push_back({.first = cell});
            }
            ++m_runs.back().length;
        }
    }

    std::size_t bytesOfRuns() const {
        std::size_t bytes = 0;
        for (const Run& run : m_runs) {
            bytes += 3 + 2 * run.length;
        }
        return bytes;
    }

    void writeRuns() {
        std::size_t at = m_trace.size();
        m_trace.resize(at + bytesOfRuns());
        int cell = 0;
        for (const Run& run : m_runs) {
            const int passedOver = run.first - cell;
            m_trace[at++] = static_cast<std::uint8_t>(run.length);
            m_trace[at++] = static_cast<std::uint8_t>(passedOver);
            m_trace[at++] = static_cast<std::uint8_t>(passedOver >> 8);
            for (cell = run.first; cell < run.first + run.length; ++cell) {
                m_written[cell].luma = m_trace[at++] = rounded(m_cells[cell].luma);
                m_written[cell].texture = m_trace[at++] = rounded(m_cells[cell].texture);
            }
        }
        m_runs.clear();
    }

    Allowance m_allowance;
    bool m_steadied;
    Bytes m_trace = Bytes(layout::headerBytes);
    std::vector<Cell> m_cells;   ///< Of the latest frame.
    std::vector<Cell> m_written; ///< As a reader has them.
    std::vector<Run> m_runs;     ///< Where those two differ.
};

} // namespace

/// Writes both a plain and a steadied trace until the first frames have shown which is wanted.
class TraceRecorder::Impl {
public:
    explicit Impl(std::size_t budget) : m_plain(budget, false), m_steadied(budget, true) {}

    void add(const ReducedFrame& frame) {
        const bool first = m_header.frameCount++ == 0;
        if (first) {
            m_header.grid = gridFor(frame.grey().size());
            m_steadier = Steadier(m_header.grid);
        }
        if (m_steadier.verdict() != Steadier::Verdict::NotFilmed) {
            m_steadier.add(frame.grey());
            m_steadied.add(m_steadier.cells());
        }
        if (isFilmed()) {
            return;
        }
        if (first || !identical(frame.view(), m_previous)) {
            measureCells(frame.grey(), m_header.grid, m_cells);
            m_previous = frame.view();
            m_plain.add(m_cells);
        } else {
            m_plain.repeat();
        }
    }

    Bytes finish(const VideoIndex& index) {
        if (m_header.frameCount == 0) {
            return {};
        }
        m_header.quarterTurns = index.quarterTurns;
        return (isFilmed() ? m_steadied : m_plain).finish(m_header);
    }

private:
    bool isFilmed() const { return m_steadier.verdict() == Steadier::Verdict::Filmed; }

    layout::Header m_header;
    Steadier m_steadier{{}};
    Writer m_plain;
    Writer m_steadied;
    FrameView m_previous;
    std::vector<Cell> m_cells;
};

TraceRecorder::TraceRecorder(std::size_t budget) : m_impl(std::make_unique<Impl>(budget)) {}

TraceRecorder::~TraceRecorder() = default;

void TraceRecorder::add(const ReducedFrame& frame) {
    m_impl->add(frame);
}

Bytes TraceRecorder::finish(const VideoIndex& index) {
    return m_impl->finish(index);
}

} // namespace framelens::vision
