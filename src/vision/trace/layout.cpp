#include "src/vision/trace/layout.h"

#include "framelens/vision/trace.h"

#include <algorithm>
#include <array>

namespace framelens::vision {
namespace layout {
namespace {

/// Raise the last byte whenever the layout or the meaning of a cell changes.
constexpr std::array<std::uint8_t, 4> signature{'F', 'L', 'T', 1};
constexpr std::size_t columnsAt = 4;
constexpr std::size_t rowsAt = 5;
constexpr std::size_t turnsAt = 6;
constexpr std::size_t countAt = 7;
constexpr int steadiedBit = 0x80;

} // namespace

void writeHeader(const Header& header, Bytes& trace) {
    std::ranges::copy(signature, trace.begin());
    trace[columnsAt] = static_cast<std::uint8_t>(header.grid.width);
    trace[rowsAt] = static_cast<std::uint8_t>(header.grid.height);
    trace[turnsAt] =
        static_cast<std::uint8_t>(header.quarterTurns | (header.steadied ? steadiedBit : 0));
    for (std::size_t at = countAt; at < headerBytes; ++at) {
        trace[at] = static_cast<std::uint8_t>(header.frameCount >> (8 * (at - countAt)));
    }
}

std::optional<Header> readHeader(const Bytes& trace) {
    if (trace.size() < headerBytes ||
        !std::equal(signature.begin(), signature.end(), trace.begin())) {
        return std::nullopt;
    }
    std::uint32_t count = 0;
    for (std::size_t at = countAt; at < headerBytes; ++at) {
        count |= std::uint32_t{trace[at]} << (8 * (at - countAt));
    }
    const Header header{.grid = {trace[columnsAt], trace[rowsAt]},
                        .quarterTurns = trace[turnsAt] & ~steadiedBit,
                        .frameCount = static_cast<FrameNumber>(count),
                        .steadied = (trace[turnsAt] & steadiedBit) != 0};
    const bool sound = header.grid.width > 0 && header.grid.height > 0 && header.quarterTurns < 4 &&
                       header.frameCount > 0;
    return sound ? std::optional(header) : std::nullopt;
}

bool isSteadied(const Bytes& trace) {
    return readHeader(trace).value_or(Header{}).steadied;
}

} // namespace layout

bool isCurrentTrace(const Bytes& trace) {
    return layout::readHeader(trace).has_value();
}

} // namespace framelens::vision
