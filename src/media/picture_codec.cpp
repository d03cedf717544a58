#include "framelens/media/picture_codec.h"

#include "framelens/core/error.h"
#include "src/media/conversion.h"

#include <algorithm>
#include <climits>
#include <cstring>
#include <string_view>

namespace framelens::media {
namespace {

/// From 2, the best, to 31.
constexpr int jpegQuantiser = 4;

AVCodecID codecOf(const Bytes& encoded) {
    const std::string_view bytes(reinterpret_cast<const char*>(encoded.data()), encoded.size());
    if (bytes.starts_with("\x89PNG")) {
        return AV_CODEC_ID_PNG;
    }
    if (bytes.starts_with("\xFF\xD8\xFF")) {
        return AV_CODEC_ID_MJPEG;
    }
    if (bytes.size() > 8 && bytes.starts_with("RIFF") && bytes.substr(8).starts_with("WEBP")) {
        return AV_CODEC_ID_WEBP;
    }
    throw Error({.cause = "This is not a PNG, JPEG or WebP picture.",
                 .remedy = "Save it in one of those formats."});
}

/// Null if it does not decode.
FramePtr decode(const Bytes& encoded) {
    silenceLog();
    const CodecPtr codec(allocated(avcodec_alloc_context3(avcodec_find_decoder(codecOf(encoded)))));
    codec->max_pixels = maxPixels;
    const PacketPtr packet = newPacket();
    if (encoded.size() > INT_MAX || avcodec_open2(codec.get(), nullptr, nullptr) < 0 ||
        av_new_packet(packet.get(), static_cast<int>(encoded.size())) < 0) {
        return nullptr;
    }
    std::ranges::copy(encoded, packet->data);
    FramePtr frame = newFrame();
    if (avcodec_send_packet(codec.get(), packet.get()) < 0 ||
        avcodec_send_packet(codec.get(), nullptr) < 0 ||
        avcodec_receive_frame(codec.get(), frame.get()) < 0) {
        return nullptr;
    }
    return frame;
}

FramePtr frameOf(const Picture& picture, AVPixelFormat format) {
    const auto [width, height] = picture.size;
    const FramePtr rgb = blankFrame(AV_PIX_FMT_RGB32, picture.size);
    for (int y = 0; y < height; ++y) {
        std::memcpy(rgb->data[0] + y * rgb->linesize[0], &picture.pixels[y * width],
                    width * sizeof(std::uint32_t));
    }
    return convert(*rgb, format, picture.size);
}

Bytes encode(const Picture& picture, AVCodecID id, AVPixelFormat format) {
    const FramePtr frame = frameOf(picture, format);
    frame->quality = jpegQuantiser * FF_QP2LAMBDA;

    const CodecPtr codec(allocated(avcodec_alloc_context3(avcodec_find_encoder(id))));
    codec->width = frame->width;
    codec->height = frame->height;
    codec->pix_fmt = format;
    codec->color_range = frame->color_range;
    codec->time_base = {1, 1};
    codec->flags |= AV_CODEC_FLAG_QSCALE | AV_CODEC_FLAG_BITEXACT;
    const PacketPtr packet = newPacket();
    if (avcodec_open2(codec.get(), nullptr, nullptr) < 0 ||
        avcodec_send_frame(codec.get(), frame.get()) < 0 ||
        avcodec_send_frame(codec.get(), nullptr) < 0 ||
        avcodec_receive_packet(codec.get(), packet.get()) < 0) {
        throw Error({.cause = "The picture cannot be encoded.",
                     .remedy = "Check that FFmpeg was built with its PNG and JPEG encoders."});
    }
    return {packet->data, packet->data + packet->size};
}

} // namespace

Picture decodePicture(const Bytes& encoded, std::optional<Size> limit) {
    const FramePtr frame = decode(encoded);
    if (!frame) {
        throw Error({.cause = "The picture is damaged, or larger than 8192 by 8192 pixels.",
                     .remedy = "Copy it again, or reduce it."});
    }
    // In a still picture this is print density, which viewers ignore.
    frame->sample_aspect_ratio = {1, 1};
    return uprightPicture(*frame, Orientation::of(displayMatrixOf(*frame)), limit);
}

Bytes encodePng(const Picture& picture) {
    return encode(picture, AV_CODEC_ID_PNG, AV_PIX_FMT_RGB24);
}

Bytes encodeJpeg(const Picture& picture) {
    return encode(picture, AV_CODEC_ID_MJPEG, AV_PIX_FMT_YUVJ420P);
}

} // namespace framelens::media
