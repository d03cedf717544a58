#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <cstdint>
#include <memory>
#include <new>

// Ownership of FFmpeg's handles, and what differs between its versions.
namespace framelens::media {

/// Larger pictures are refused before any memory is taken for them.
inline constexpr std::int64_t maxPixels = std::int64_t{8192} * 8192;

template <auto Release>
struct Releaser {
    template <typename Handle>
    void operator()(Handle* handle) const {
        Release(&handle);
    }
};

using IoPtr = std::unique_ptr<AVIOContext, Releaser<avio_closep>>;
using FormatPtr = std::unique_ptr<AVFormatContext, Releaser<avformat_close_input>>;
using CodecPtr = std::unique_ptr<AVCodecContext, Releaser<avcodec_free_context>>;
using PacketPtr = std::unique_ptr<AVPacket, Releaser<av_packet_free>>;
using FramePtr = std::unique_ptr<AVFrame, Releaser<av_frame_free>>;

template <typename Handle>
Handle* allocated(Handle* handle) {
    if (handle == nullptr) {
        throw std::bad_alloc();
    }
    return handle;
}

PacketPtr newPacket();
FramePtr newFrame();

/// FFmpeg writes to stderr by default; here faults become warnings and errors instead.
void silenceLog();

bool isKeyframe(const AVFrame& frame);
std::size_t bytesHeldBy(const AVFrame& frame);

/// Nine numbers, or null.
const std::int32_t* displayMatrixOf(const AVStream& stream);
const std::int32_t* displayMatrixOf(const AVFrame& frame);

} // namespace framelens::media
