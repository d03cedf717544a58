#pragma once

#include "framelens/core/task.h"
#include "src/media/demuxer.h"
#include "src/media/orientation.h"

#include <set>

namespace framelens::media {

/// Turns a file into frames in presentation order, passing over what does not decode.
class Decoder {
public:
    /// No `threads` means as many as suit the machine. Throws Error.
    explicit Decoder(const std::filesystem::path& file, int threads = 0);

    /// Null at the end. Stays usable after Cancelled.
    FramePtr next(const Task& task);

    /// Makes the packet stamped `key` the next to be decoded, looking for it from the earlier
    /// stamp `from`. If that fails, only another seek makes the position known again.
    bool seek(std::int64_t key, std::int64_t from, const Task& task);

    /// Whether decoding can begin at a frame that `next` gave. Container and codec must agree,
    /// since either may claim it of every frame.
    bool canBeginAt(const AVFrame& frame) const;

    const Demuxer& demuxer() const { return m_demuxer; }
    Orientation orientation() const;

    /// Whether anything so far could not be read or decoded cleanly.
    bool damaged() const { return m_damaged || m_demuxer.damaged(); }

private:
    void send(const AVPacket* packet);

    Demuxer m_demuxer;
    CodecPtr m_codec;
    PacketPtr m_packet = newPacket();
    std::set<std::int64_t> m_keyPackets; ///< The stamps of those sent so far.
    bool m_draining = false;
    bool m_damaged = false;
};

} // namespace framelens::media
