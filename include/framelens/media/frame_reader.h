#pragma once

#include "framelens/core/colour_frame.h"
#include "framelens/core/task.h"
#include "framelens/core/video.h"
#include "framelens/media/compact_frame.h"

#include <memory>
#include <optional>

namespace framelens::media {

/// Fetches any frame of a video, in any order. For one thread at a time.
class FrameReader {
public:
    /// Keeps up to `cacheBytes` of decoded frames, above all those just before the last one
    /// fetched. No `threads` means as many as suit the machine; each costs a frame's memory.
    /// Throws Error if the file cannot be opened.
    explicit FrameReader(std::shared_ptr<const Video> video, std::size_t cacheBytes = 0,
                         int threads = 0);
    ~FrameReader();
    FrameReader(const FrameReader&) = delete;
    FrameReader& operator=(const FrameReader&) = delete;

    /// Exactly that frame, upright, and reduced to fit `limit` if one is given.
    /// Throws Error sooner than return a neighbour.
    Picture picture(FrameNumber frame, std::optional<Size> limit = {}, const Task& task = {});

    /// Exactly that frame, at exactly that upright size.
    CompactFrame compact(FrameNumber frame, Size size, const Task& task = {});

    /// Exactly that frame, as it was decoded.
    ColourFrame colours(FrameNumber frame, const Task& task = {});

    /// The first frame that fetching `frame` would decode: the decoder's next one if that is on the
    /// way, or else a keyframe. Fetching those between, in order, costs no more decoding.
    FrameNumber wayInto(FrameNumber frame) const;

    /// Decodes up to `frame` and converts nothing, so that a long way can be gone in short legs.
    /// False if that frame does not decode.
    bool skipTo(FrameNumber frame, const Task& task = {});

    /// The digest that `ffmpeg -noautorotate -f framemd5` prints for that frame.
    std::string md5(FrameNumber frame, const Task& task = {});

private:
    class Impl;
    std::unique_ptr<Impl> m_impl;
};

} // namespace framelens::media
