#pragma once

#include "framelens/core/picture.h"
#include "framelens/core/video.h"
#include "framelens/vision/grey_image.h"

#include <memory>
#include <span>

// A trace is a video boiled down to what the search for scenes needs. It is made in the pass that
// dedups, kept in the library, and does not depend on the dedup settings.
namespace framelens::vision {

/// A tiny upright copy of a frame: the mean luma of each cell, row by row.
struct Glimpse {
    Size size; ///< The same for every frame of a trace.
    std::vector<std::uint8_t> luma;
    /// The mean step between neighbouring pixels in each cell: 0 where it is flat, high on text.
    std::vector<std::uint8_t> texture;
};

/// The size that a trace stays under, but for a byte or two a frame.
inline constexpr std::size_t defaultTraceBudget = std::size_t{80} << 20;

class TraceRecorder {
public:
    /// Once half of the budget is spent, frames that change much are kept only now and then.
    explicit TraceRecorder(std::size_t budget = defaultTraceBudget);
    ~TraceRecorder();

    /// Takes every frame, in order, made without `fullSize`.
    void add(const ReducedFrame& frame);

    /// The index says which way is up.
    Bytes finish(const VideoIndex& index);

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

/// False for an empty trace or one in an older layout; the video must then be analysed again.
bool isCurrentTrace(const Bytes& trace);

/// Plays a trace from its first frame. Throws Error if it is damaged.
class TraceReader {
public:
    /// The trace must outlive the reader.
    explicit TraceReader(const Bytes& trace);
    ~TraceReader();

    /// Moves to the next frame; false after the last.
    bool next();

    FrameNumber frame() const;
    FrameNumber frameCount() const;

    /// Within a level or two of the frame. Its size is known before the first frame.
    const Glimpse& glimpse() const;

    /// The cells that this frame set, in no order; all of them for the first frame.
    std::span<const int> changedCells() const;

    /// This frame did not fit the budget, so the glimpse is still that of an earlier one.
    bool stale() const;

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

/// 1 for each cell of a glimpse that counts under these areas, else 0.
std::vector<std::uint8_t> cellsThatCount(Size glimpse, std::span<const Area> areas);

} // namespace framelens::vision
