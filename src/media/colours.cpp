#include "src/media/colours.h"

#include "src/media/conversion.h"
#include "src/media/planes.h"

extern "C" {
#include <libavutil/pixdesc.h>
}

namespace framelens::media {
namespace {

bool isPlanarYuv(const AVPixFmtDescriptor& layout) {
    if ((layout.flags & AV_PIX_FMT_FLAG_RGB) != 0 || layout.nb_components < 3) {
        return false;
    }
    for (int plane = 0; plane < 3; ++plane) {
        const AVComponentDescriptor& component = layout.comp[plane];
        if (component.plane != plane || component.depth != 8 || component.step != 1) {
            return false;
        }
    }
    return true;
}

LumaWeights weightsOf(AVColorSpace matrix) {
    switch (matrix) {
    case AVCOL_SPC_BT709:
        return {0.2126, 0.0722};
    case AVCOL_SPC_BT2020_NCL:
    case AVCOL_SPC_BT2020_CL:
        return {0.2627, 0.0593};
    default:
        return {};
    }
}

} // namespace

ColourFrame coloursOf(const AVFrame& frame, Orientation orientation) {
    const AVPixFmtDescriptor& layout = *av_pix_fmt_desc_get(AVPixelFormat(frame.format));
    ColourFrame colours;
    if (isPlanarYuv(layout)) {
        FramePtr shared(allocated(av_frame_clone(&frame)));
        const std::array<PlaneView, 4> planes = planesOf(*shared);
        colours = {.luma = planes[0],
                   .planes = {planes[0], planes[1], planes[2]},
                   .yuv = weightsOf(frame.colorspace),
                   .fullRange = isFullRange(frame),
                   .halvingsX = layout.log2_chroma_w,
                   .halvingsY = layout.log2_chroma_h};
        colours.owner = std::shared_ptr<AVFrame>(std::move(shared));
    } else {
        colours = colourFrameOf(uprightPicture(frame, {}, std::nullopt));
    }
    colours.transposed = orientation.transposed;
    colours.flipX = orientation.flipX;
    colours.flipY = orientation.flipY;
    return colours;
}

} // namespace framelens::media
