#include "src/media/ffmpeg.h"

#include <mutex>

namespace framelens::media {
namespace {

const std::int32_t* asMatrix(const std::uint8_t* data, std::size_t size) {
    return size >= 9 * sizeof(std::int32_t) ? reinterpret_cast<const std::int32_t*>(data) : nullptr;
}

} // namespace

PacketPtr newPacket() {
    return PacketPtr(allocated(av_packet_alloc()));
}

FramePtr newFrame() {
    return FramePtr(allocated(av_frame_alloc()));
}

void silenceLog() {
    static std::once_flag once;
    std::call_once(once, av_log_set_level, AV_LOG_QUIET);
}

bool isKeyframe(const AVFrame& frame) {
#ifdef AV_FRAME_FLAG_KEY
    return (frame.flags & AV_FRAME_FLAG_KEY) != 0;
#else
    return frame.key_frame != 0;
#endif
}

std::size_t bytesHeldBy(const AVFrame& frame) {
    std::size_t bytes = sizeof(AVFrame);
    for (const AVBufferRef* buffer : frame.buf) {
        bytes += buffer != nullptr ? buffer->size : 0;
    }
    return bytes;
}

const std::int32_t* displayMatrixOf(const AVStream& stream) {
#if LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100)
    const AVPacketSideData* side =
        av_packet_side_data_get(stream.codecpar->coded_side_data,
                                stream.codecpar->nb_coded_side_data, AV_PKT_DATA_DISPLAYMATRIX);
    return side != nullptr ? asMatrix(side->data, side->size) : nullptr;
#else
    std::size_t size = 0;
    const std::uint8_t* data = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, &size);
    return asMatrix(data, size);
#endif
}

const std::int32_t* displayMatrixOf(const AVFrame& frame) {
    const AVFrameSideData* side = av_frame_get_side_data(&frame, AV_FRAME_DATA_DISPLAYMATRIX);
    return side != nullptr ? asMatrix(side->data, side->size) : nullptr;
}

} // namespace framelens::media
