#include "src/media/conversion.h"

#include "framelens/core/error.h"

extern "C" {
#include <libavutil/opt.h>
#include <libavutil/pixdesc.h>
#include <libswscale/swscale.h>
}

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace framelens::media {
namespace {

using ScalerPtr = std::unique_ptr<SwsContext, decltype(&sws_freeContext)>;

/// A draft still averages this many rows into each of its own.
constexpr int draftRowsPerRow = 3;

/// A pixel shape beyond this is taken for a fault in the file.
constexpr double mostStretch = 4;

int scaled(int length, double factor) {
    return std::max(1, static_cast<int>(std::lround(length * factor)));
}

Size fitted(Size size, Size limit) {
    const double factor = std::min({1.0, static_cast<double>(limit.width) / size.width,
                                    static_cast<double>(limit.height) / size.height});
    return {scaled(size.width, factor), scaled(size.height, factor)};
}

bool isRgb(const AVFrame& frame) {
    const AVPixFmtDescriptor* format = av_pix_fmt_desc_get(AVPixelFormat(frame.format));
    return (format->flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) != 0;
}

/// Reads `rows` rows of `from`, which need not be all of them.
ScalerPtr makeScaler(const AVFrame& from, int rows, const AVFrame& to, Detail detail) {
    ScalerPtr scaler(allocated(sws_alloc_context()), sws_freeContext);
    const int fullRange = isFullRange(from) ? 1 : 0;
    // Coarse rounding would tint a reduced white, and saves time only on the way to RGB.
    const int precision = detail == Detail::Quick && isRgb(to)
                              ? 0
                              : SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP;
    const std::pair<const char*, int> options[] = {
        {"srcw", from.width},      {"srch", rows},     {"src_format", from.format},
        {"src_range", fullRange},  {"dstw", to.width}, {"dsth", to.height},
        {"dst_format", to.format}, {"dst_range", 1},   {"sws_flags", SWS_AREA | precision},
    };
    for (const auto& [name, value] : options) {
        av_opt_set_int(scaler.get(), name, value, 0);
    }
    if (sws_init_context(scaler.get(), nullptr, nullptr) < 0) {
        throw Error({.cause = "The picture's pixel format or size cannot be converted.",
                     .remedy = "Convert the file to 8-bit YUV or RGB of a usual size."});
    }
    // An untagged frame gets BT.601, as it does in FFmpeg's own tools.
    const int* matrix = sws_getCoefficients(matrixOf(from));
    constexpr int unchanged = 1 << 16;
    sws_setColorspaceDetails(scaler.get(), matrix, fullRange, matrix, 1, 0, unchanged, unchanged);
    return scaler;
}

} // namespace

bool isFullRange(const AVFrame& frame) {
    const std::string_view name = av_get_pix_fmt_name(AVPixelFormat(frame.format));
    const bool grey = name.starts_with("gray") || name.starts_with("ya");
    return frame.color_range == AVCOL_RANGE_JPEG || name.starts_with("yuvj") || isRgb(frame) ||
           (grey && frame.color_range != AVCOL_RANGE_MPEG);
}

AVColorSpace matrixOf(const AVFrame& frame) {
    return isRgb(frame) ? AVCOL_SPC_BT470BG : frame.colorspace;
}

FramePtr blankFrame(AVPixelFormat format, Size size) {
    FramePtr frame = newFrame();
    frame->format = format;
    frame->width = size.width;
    frame->height = size.height;
    frame->color_range = AVCOL_RANGE_JPEG;
    if (av_frame_get_buffer(frame.get(), 0) < 0) {
        throw Error({.cause = "The picture is empty or too large.",
                     .remedy = "Use one of at most 8192 by 8192 pixels."});
    }
    return frame;
}

FramePtr convert(const AVFrame& frame, AVPixelFormat format, Size size, Detail detail) {
    silenceLog();
    const int step =
        detail == Detail::Draft ? std::max(1, frame.height / (size.height * draftRowsPerRow)) : 1;
    const int rows = frame.height / step;
    std::array<int, 4> strides{};
    std::transform(frame.linesize, frame.linesize + strides.size(), strides.begin(),
                   [step](int stride) { return stride * step; });

    FramePtr result = blankFrame(format, size);
    sws_scale(makeScaler(frame, rows, *result, detail).get(), frame.data, strides.data(), 0, rows,
              result->data, result->linesize);
    return result;
}

Size uprightSize(const AVFrame& frame, Orientation orientation) {
    const double stretch = av_q2d(frame.sample_aspect_ratio);
    const bool believable = stretch >= 1 / mostStretch && stretch <= mostStretch;
    return orientation.applyTo(Size{scaled(frame.width, believable ? stretch : 1), frame.height});
}

Picture uprightPicture(const AVFrame& frame, Orientation orientation, std::optional<Size> limit,
                       Detail detail) {
    const Size whole = uprightSize(frame, orientation);
    const Size size = orientation.applyTo(fitted(whole, limit.value_or(whole)));
    const FramePtr rgb = convert(frame, AV_PIX_FMT_RGB32, size, detail);
    return orientation.applyTo(
        PlaneView{rgb->data[0], 4 * size.width, size.height, rgb->linesize[0]});
}

} // namespace framelens::media
