#include "framelens/vision/trace.h"
#include "src/vision/trace/cells.h"
#include "src/vision/trace/layout.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace framelens::vision {
namespace {

/// A cell is written again once it is this far from what was last written. An encoder that
/// refines a still picture stays inside; a slow fade adds up and gets out.
constexpr float lumaDeadBand = 1.5F;
constexpr float textureDeadBand = 4;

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

} // namespace

class TraceRecorder::Impl {
public:
    explicit Impl(std::size_t budget) : m_allowance(budget) {}

    void add(const ReducedFrame& frame) {
        const bool first = m_header.frameCount++ == 0;
        m_allowance.nextFrame();
        if (first) {
            m_header.grid = gridFor(frame.grey().size());
        }
        if (first || !identical(frame.view(), m_previous)) {
            measureCells(frame.grey(), m_header.grid, m_cells);
            m_previous = frame.view();
            findRuns();
        }
        if (m_allowance.spend(bytesOfRuns()) || first) {
            writeRuns();
            m_trace.push_back(layout::endOfFrame);
        } else {
            m_trace.push_back(layout::staleFrame);
        }
    }

    Bytes finish(const VideoIndex& index) {
        if (m_header.frameCount == 0) {
            return {};
        }
        m_header.quarterTurns = index.quarterTurns;
        layout::writeHeader(m_header, m_trace);
        return std::move(m_trace);
    }

private:
    struct Run {
        int first = 0;
        int length = 0;
    };

    void findRuns() {
        constexpr Cell unlikeAny{.luma = -255};
        m_written.resize(m_cells.size(), unlikeAny);
        m_runs.clear();
        for (int cell = 0; cell < std::ssize(m_cells); ++cell) {
            if (std::abs(m_cells[cell].luma - m_written[cell].luma) < lumaDeadBand &&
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
    layout::Header m_header;
    Bytes m_trace = Bytes(layout::headerBytes);
    FrameView m_previous;
    std::vector<Cell> m_cells;   ///< Of the latest frame.
    std::vector<Cell> m_written; ///< As a reader has them.
    std::vector<Run> m_runs;     ///< Where those two differ.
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
