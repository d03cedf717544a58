#include "src/media/decoder.h"

#include <fmt/core.h>

namespace framelens::media {
namespace {

CodecPtr openCodec(const Demuxer& demuxer, int threads) {
    const AVCodecParameters& parameters = *demuxer.stream().codecpar;
    const AVCodec* codec = avcodec_find_decoder(parameters.codec_id);
    CodecPtr context(allocated(avcodec_alloc_context3(codec)));
    context->pkt_timebase = demuxer.stream().time_base;
    context->max_pixels = maxPixels;
    context->thread_count = threads;
    if (codec == nullptr || avcodec_parameters_to_context(context.get(), &parameters) < 0 ||
        avcodec_open2(context.get(), codec, nullptr) < 0) {
        throw Error({.file = demuxer.file(),
                     .cause = fmt::format("The video's codec ({}) cannot be decoded here.",
                                          avcodec_get_name(parameters.codec_id)),
                     .remedy = "Record it again as H.264, HEVC or VP9."});
    }
    return context;
}

} // namespace

Decoder::Decoder(const std::filesystem::path& file, int threads)
    : m_demuxer(file), m_codec(openCodec(m_demuxer, threads)) {}

FramePtr Decoder::next(const Task& task) {
    FramePtr frame = newFrame();
    while (true) {
        task.checkpoint();
        const int status = avcodec_receive_frame(m_codec.get(), frame.get());
        if (status >= 0) {
            break;
        }
        const bool wantsInput = status == AVERROR(EAGAIN);
        if (status == AVERROR_EOF || (wantsInput && m_draining)) {
            return nullptr;
        }
        if (wantsInput) {
            // A decoder that has just asked for input cannot refuse it with EAGAIN.
            m_draining = !m_demuxer.read(*m_packet);
            send(m_draining ? nullptr : m_packet.get());
        } else {
            m_damaged = true;
        }
    }
    m_damaged =
        m_damaged || frame->decode_error_flags != 0 || (frame->flags & AV_FRAME_FLAG_CORRUPT) != 0;
    frame->sample_aspect_ratio = m_demuxer.pixelShape(*frame);
    return frame;
}

bool Decoder::seek(std::int64_t key, std::int64_t from, const Task& task) {
    avcodec_flush_buffers(m_codec.get());
    m_draining = false;
    if (!m_demuxer.seek(from)) {
        return false;
    }
    while (m_demuxer.read(*m_packet) && m_packet->dts <= key) {
        task.checkpoint();
        const bool found = m_packet->pts == key && (m_packet->flags & AV_PKT_FLAG_DISCARD) == 0;
        // New codec settings come only once, so the decoder must see them even on the way.
        if (found || av_packet_get_side_data(m_packet.get(), AV_PKT_DATA_NEW_EXTRADATA, nullptr) !=
                         nullptr) {
            m_packet->flags |= found ? 0 : AV_PKT_FLAG_DISCARD;
            send(m_packet.get());
        }
        if (found) {
            return true;
        }
    }
    return false;
}

bool Decoder::canBeginAt(const AVFrame& frame) const {
    return isKeyframe(frame) && m_keyPackets.contains(frame.pts);
}

Orientation Decoder::orientation() const {
    return Orientation::of(displayMatrixOf(m_demuxer.stream()));
}

void Decoder::send(const AVPacket* packet) {
    if (packet != nullptr && (packet->flags & AV_PKT_FLAG_KEY) != 0) {
        m_keyPackets.insert(packet->pts);
    }
    if (avcodec_send_packet(m_codec.get(), packet) < 0) {
        m_damaged = true;
    }
}

} // namespace framelens::media
