#include "framelens/core/error.h"
#include "framelens/vision/trace.h"
#include "src/vision/trace/layout.h"

#include <utility>

namespace framelens::vision {
namespace {

[[noreturn]] void throwDamaged() {
    throw Error({.cause = "The saved analysis of this video is damaged.",
                 .remedy = "Delete the session and import the video again."});
}

layout::Header headerOf(const Bytes& trace) {
    const std::optional<layout::Header> header = layout::readHeader(trace);
    if (!header) {
        throwDamaged();
    }
    return *header;
}

/// Where each recorded cell lies in the upright glimpse.
std::vector<int> uprightPlaces(const layout::Header& header) {
    std::vector<int> places;
    for (int row = 0; row < header.grid.height; ++row) {
        for (int column = 0; column < header.grid.width; ++column) {
            Size size = header.grid;
            int x = column;
            int y = row;
            for (int turn = 0; turn < header.quarterTurns; ++turn) {
                x = size.height - 1 - std::exchange(y, x);
                std::swap(size.width, size.height);
            }
            places.push_back(y * size.width + x);
        }
    }
    return places;
}

} // namespace

class TraceReader::Impl {
public:
    explicit Impl(const Bytes& trace)
        : header(headerOf(trace)),
          m_rest(std::span(trace).subspan(layout::headerBytes)),
          m_places(uprightPlaces(header)) {
        const auto [columns, rows] = header.grid;
        glimpse.size = header.quarterTurns % 2 == 0 ? header.grid : Size{rows, columns};
        glimpse.luma.resize(m_places.size());
        glimpse.texture.resize(m_places.size());
    }

    bool next() {
        if (frame + 1 == header.frameCount) {
            if (!m_rest.empty()) {
                throwDamaged();
            }
            return false;
        }
        changed.clear();
        std::size_t cell = 0;
        std::uint8_t code = take(1)[0];
        for (; code != layout::endOfFrame && code != layout::staleFrame; code = take(1)[0]) {
            cell = readRun(cell, code);
        }
        stale = code == layout::staleFrame;
        ++frame;
        return true;
    }

    layout::Header header;
    FrameNumber frame = -1;
    Glimpse glimpse;
    std::vector<int> changed;
    bool stale = false;

private:
    std::span<const std::uint8_t> take(std::size_t bytes) {
        if (bytes > m_rest.size()) {
            throwDamaged();
        }
        return std::exchange(m_rest, m_rest.subspan(bytes)).first(bytes);
    }

    /// Returns the cell after the run.
    std::size_t readRun(std::size_t cell, std::size_t length) {
        const auto passedOver = take(2);
        cell += passedOver[0] + (std::size_t{passedOver[1]} << 8);
        if (cell + length > m_places.size()) {
            throwDamaged();
        }
        const auto values = take(2 * length);
        for (std::size_t i = 0; i < length; ++i) {
            const int place = m_places[cell + i];
            glimpse.luma[place] = values[2 * i];
            glimpse.texture[place] = values[2 * i + 1];
            changed.push_back(place);
        }
        return cell + length;
    }

    std::span<const std::uint8_t> m_rest;
    std::vector<int> m_places;
};

TraceReader::TraceReader(const Bytes& trace) : m_impl(std::make_unique<Impl>(trace)) {}

TraceReader::~TraceReader() = default;

bool TraceReader::next() {
    return m_impl->next();
}

FrameNumber TraceReader::frame() const {
    return m_impl->frame;
}

FrameNumber TraceReader::frameCount() const {
    return m_impl->header.frameCount;
}

const Glimpse& TraceReader::glimpse() const {
    return m_impl->glimpse;
}

std::span<const int> TraceReader::changedCells() const {
    return m_impl->changed;
}

bool TraceReader::stale() const {
    return m_impl->stale;
}

} // namespace framelens::vision
