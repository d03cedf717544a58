#include "src/app/frame_tape.h"

#include <algorithm>
#include <cstring>
#include <tuple>

namespace framelens::app {
namespace {

constexpr int pieceBytes = 32;

/// A step has a mark for each row. A new row has one for each whole piece, and then its last bytes.
enum Mark : std::uint8_t {
    Same,
    Flat, ///< One byte follows.
    New,
};

auto layoutOf(const ColourFrame& frame) {
    return std::tuple(frame.size(), frame.yuv, frame.fullRange, frame.halvingsX, frame.halvingsY,
                      frame.transposed, frame.flipX, frame.flipY);
}

std::size_t bytesOf(const ColourFrame& frame) {
    std::size_t bytes = 0;
    for (const PlaneView& plane : frame.planes) {
        bytes += static_cast<std::size_t>(plane.rowBytes) * plane.rows;
    }
    return bytes;
}

/// `before` may be null. Returns the end of what was written, at most twice `length`.
std::uint8_t* writeRow(const std::uint8_t* row, const std::uint8_t* before, int length,
                       std::uint8_t* out) {
    if (before != nullptr && std::memcmp(row, before, length) == 0) {
        *out++ = Same;
        return out;
    }
    *out++ = New;
    int x = 0;
    for (; x + pieceBytes <= length; x += pieceBytes) {
        if (before != nullptr && std::memcmp(row + x, before + x, pieceBytes) == 0) {
            *out++ = Same;
        } else if (std::memcmp(row + x, row + x + 1, pieceBytes - 1) == 0) {
            *out++ = Flat;
            *out++ = row[x];
        } else {
            *out++ = New;
            std::memcpy(out, row + x, pieceBytes);
            out += pieceBytes;
        }
    }
    return std::copy(row + x, row + length, out);
}

/// Returns the end of what was read.
const std::uint8_t* readRow(const std::uint8_t* in, int length, std::uint8_t* row) {
    if (*in++ == Same) {
        return in;
    }
    int x = 0;
    for (; x + pieceBytes <= length; x += pieceBytes) {
        const std::uint8_t mark = *in++;
        if (mark == Flat) {
            std::memset(row + x, *in++, pieceBytes);
        } else if (mark == New) {
            std::memcpy(row + x, in, pieceBytes);
            in += pieceBytes;
        }
    }
    std::copy_n(in, length - x, row + x);
    return in + (length - x);
}

} // namespace

void FrameTape::add(const ColourFrame& frame) {
    const bool isFirst = m_steps.empty();
    if (m_hasEnded || !frame.yuv || (!isFirst && layoutOf(frame) != layoutOf(m_latest))) {
        m_hasEnded = true;
        return;
    }
    m_scratch.resize(2 * bytesOf(frame));
    std::uint8_t* end = m_scratch.data();
    for (std::size_t i = 0; i < frame.planes.size(); ++i) {
        const PlaneView& plane = frame.planes[i];
        for (int y = 0; y < plane.rows; ++y) {
            end = writeRow(plane.row(y), isFirst ? nullptr : m_latest.planes[i].row(y),
                           plane.rowBytes, end);
        }
    }
    const std::size_t cost = sizeof(Bytes) + static_cast<std::size_t>(end - m_scratch.data());
    m_hasEnded = cost > m_room;
    if (!m_hasEnded) {
        m_room -= cost;
        m_steps.emplace_back(m_scratch.data(), end);
        m_latest = frame;
    }
}

ColourFrame FrameTape::play(FrameNumber frame) {
    m_canvas.resize(bytesOf(m_latest));
    for (m_played = m_played > frame + 1 ? 0 : m_played; m_played <= frame; ++m_played) {
        const std::uint8_t* in = m_steps.at(m_played).data();
        std::uint8_t* row = m_canvas.data();
        for (const PlaneView& plane : m_latest.planes) {
            for (int y = 0; y < plane.rows; ++y, row += plane.rowBytes) {
                in = readRow(in, plane.rowBytes, row);
            }
        }
    }
    const auto samples = std::make_shared<const Bytes>(m_canvas);
    ColourFrame played = m_latest;
    const std::uint8_t* top = samples->data();
    for (PlaneView& plane : played.planes) {
        plane = {top, plane.rowBytes, plane.rows, plane.rowBytes};
        top = plane.row(plane.rows);
    }
    played.luma = played.planes[0];
    played.owner = samples;
    return played;
}

} // namespace framelens::app
