#pragma once

#include "framelens/core/picture.h"
#include "framelens/core/video.h"

#include <optional>

// A trace is a header and then a record for each frame, in the decoder's orientation:
//
//   header  "FLT", version, columns, rows, quarter turns, frame count (4 bytes, lowest first)
//   record  any number of runs, then `endOfFrame` or `staleFrame`
//   run     cells in it (1 to `longestRun`), cells passed over before it (2 bytes, lowest first),
//           then luma and texture for each cell
namespace framelens::vision::layout {

inline constexpr std::size_t headerBytes = 11;
inline constexpr std::uint8_t endOfFrame = 0;
inline constexpr std::uint8_t staleFrame = 255;
inline constexpr int longestRun = 254;

struct Header {
    Size grid; ///< At most 255 each way.
    int quarterTurns = 0;
    FrameNumber frameCount = 0;
    bool steadied = false; ///< Kept in the top bit of the quarter turns.
};

/// Overwrites the first `headerBytes`.
void writeHeader(const Header& header, Bytes& trace);

/// Nothing unless the trace begins with a sound header of this version.
std::optional<Header> readHeader(const Bytes& trace);

/// Whether a camera's shake was taken out of the cells.
bool isSteadied(const Bytes& trace);

} // namespace framelens::vision::layout
