#include "src/media/planes.h"

extern "C" {
#include <libavutil/imgutils.h>
#include <libavutil/md5.h>
#include <libavutil/pixdesc.h>
}

#include <fmt/core.h>

namespace framelens::media {

std::array<PlaneView, 4> planesOf(const AVFrame& frame) {
    const auto format = AVPixelFormat(frame.format);
    const AVPixFmtDescriptor& layout = *av_pix_fmt_desc_get(format);
    std::array<PlaneView, 4> planes;
    for (int plane = 0; plane < av_pix_fmt_count_planes(format); ++plane) {
        const int halvings = plane == 1 || plane == 2 ? layout.log2_chroma_h : 0;
        planes[plane] = {frame.data[plane], av_image_get_linesize(format, frame.width, plane),
                         (frame.height + (1 << halvings) - 1) >> halvings, frame.linesize[plane]};
    }
    if ((layout.flags & AV_PIX_FMT_FLAG_PAL) != 0) {
        planes[1] = {frame.data[1], AVPALETTE_SIZE, 1, AVPALETTE_SIZE};
    }
    return planes;
}

std::string md5Of(const AVFrame& frame) {
    const std::unique_ptr<AVMD5, decltype(&av_free)> state(allocated(av_md5_alloc()), av_free);
    av_md5_init(state.get());
    for (const PlaneView& plane : planesOf(frame)) {
        for (int y = 0; y < plane.rows; ++y) {
            av_md5_update(state.get(), plane.row(y), plane.rowBytes);
        }
    }
    std::array<std::uint8_t, 16> digest{};
    av_md5_final(state.get(), digest.data());
    std::string text;
    for (const std::uint8_t byte : digest) {
        text += fmt::format("{:02x}", byte);
    }
    return text;
}

} // namespace framelens::media
