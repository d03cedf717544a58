#include "src/media/compaction.h"

#include "src/media/conversion.h"

extern "C" {
#include <libavutil/pixdesc.h>
}

#include <algorithm>
#include <utility>

namespace framelens::media {

struct CompactFrame::Data {
    FramePtr frame; ///< Planar 8-bit YUV, not yet upright.
    Orientation orientation;
};

namespace {

/// Where a part of the upright picture lies in the decoded one.
Region decodedRegion(Region part, Size upright, Orientation orientation) {
    if (orientation.flipX) {
        part.x = upright.width - part.x - part.size.width;
    }
    if (orientation.flipY) {
        part.y = upright.height - part.y - part.size.height;
    }
    if (orientation.transposed) {
        std::swap(part.x, part.y);
    }
    return {part.x, part.y, orientation.applyTo(part.size)};
}

/// Shares the pixels of at least `region`, from a column and row that keep the planes aligned.
FramePtr cropAround(const AVFrame& frame, const Region& region) {
    constexpr int columnStep = 64;
    const auto evenEnd = [](int end, int limit) { return std::min(end + end % 2, limit); };
    FramePtr crop(allocated(av_frame_clone(&frame)));
    crop->crop_left = region.x - region.x % columnStep;
    crop->crop_top = region.y - region.y % 2;
    crop->crop_right = frame.width - evenEnd(region.x + region.size.width, frame.width);
    crop->crop_bottom = frame.height - evenEnd(region.y + region.size.height, frame.height);
    return crop;
}

} // namespace

CompactFrame compacted(const AVFrame& frame, Orientation orientation, Size size) {
    const Size stored = orientation.applyTo(size);
    const bool isWhole = stored == Size{frame.width, frame.height};
    FramePtr copy;
    if (isWhole && frame.format == AV_PIX_FMT_YUV420P) {
        copy = blankFrame(AV_PIX_FMT_YUV420P, stored);
        av_frame_copy(copy.get(), &frame);
        copy->color_range = frame.color_range;
    } else {
        // Whoever looks at single pixels gets all the colour that the file has.
        const bool keepsColour =
            isWhole && av_pix_fmt_desc_get(AVPixelFormat(frame.format))->log2_chroma_h == 0;
        copy = convert(frame, keepsColour ? AV_PIX_FMT_YUV444P : AV_PIX_FMT_YUV420P, stored,
                       Detail::Quick);
    }
    copy->colorspace = matrixOf(frame);
    return CompactFrame(
        std::make_shared<CompactFrame::Data>(CompactFrame::Data{std::move(copy), orientation}));
}

CompactFrame::CompactFrame(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

Size CompactFrame::size() const {
    return m_data->orientation.applyTo(Size{m_data->frame->width, m_data->frame->height});
}

std::size_t CompactFrame::bytes() const {
    return bytesHeldBy(*m_data->frame);
}

Picture CompactFrame::picture(const Region& part) const {
    const Region region = decodedRegion(part, size(), m_data->orientation);
    const FramePtr crop = cropAround(*m_data->frame, region);
    const int left = region.x - static_cast<int>(crop->crop_left);
    const int top = region.y - static_cast<int>(crop->crop_top);
    av_frame_apply_cropping(crop.get(), AV_FRAME_CROP_UNALIGNED);

    constexpr int pixelBytes = sizeof(std::uint32_t);
    const FramePtr rgb =
        convert(*crop, AV_PIX_FMT_RGB32, {crop->width, crop->height}, Detail::Quick);
    const std::ptrdiff_t stride = rgb->linesize[0];
    const std::uint8_t* corner = rgb->data[0] + top * stride + std::ptrdiff_t{left} * pixelBytes;
    return m_data->orientation.applyTo(
        PlaneView{corner, pixelBytes * region.size.width, region.size.height, stride});
}

} // namespace framelens::media
