#pragma once

#include "framelens/core/video.h"
#include "framelens/vision/grey_image.h"

#include <optional>

namespace framelens::vision {

/// Cuts a stream of frames into blocks that match their first frame. Holds two frames at most.
class Deduplicator {
public:
    explicit Deduplicator(const DedupSettings& settings);

    /// Takes the next frame, made with the settings' `fullSize`; true if it starts a block.
    bool add(const ReducedFrame& frame);

    /// Of the frames so far.
    const Folding& folding() const { return m_folding; }

private:
    bool continuesBlock(const ReducedFrame& frame) const;

    Folding m_folding;
    std::optional<ReducedFrame> m_blockStart;
    FrameView m_previous;
};

} // namespace framelens::vision
