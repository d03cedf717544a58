#include "framelens/media/video_scan.h"

#include "src/media/colours.h"
#include "src/media/conversion.h"
#include "src/media/index_builder.h"
#include "src/media/planes.h"

extern "C" {
#include <libavutil/pixdesc.h>
}

#include <array>

namespace framelens::media {

struct ScannedFrame::Data {
    FramePtr frame;
    Orientation orientation;
};

namespace {

constexpr double progressStep = 0.002;

bool firstPlaneIsLuma(const AVFrame& frame) {
    const AVPixFmtDescriptor& layout = *av_pix_fmt_desc_get(AVPixelFormat(frame.format));
    const AVComponentDescriptor& first = layout.comp[0];
    return (layout.flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) == 0 && first.plane == 0 &&
           first.depth == 8 && first.step == 1;
}

} // namespace

ScannedFrame::ScannedFrame(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

FrameView ScannedFrame::view() const {
    const AVFrame& frame = *m_data->frame;
    const std::array<PlaneView, 4> planes = planesOf(frame);
    if (firstPlaneIsLuma(frame)) {
        return {planes, planes[0], isFullRange(frame), m_data};
    }
    FramePtr grey = convert(frame, AV_PIX_FMT_GRAY8, {frame.width, frame.height});
    const PlaneView luma = planesOf(*grey)[0];
    using Both = std::pair<std::shared_ptr<const Data>, FramePtr>;
    return {planes, luma, true, std::make_shared<Both>(m_data, std::move(grey))};
}

ColourFrame ScannedFrame::colours() const {
    return coloursOf(*m_data->frame, m_data->orientation);
}

Picture ScannedFrame::preview(Size limit) const {
    return uprightPicture(*m_data->frame, m_data->orientation, limit, Detail::Draft);
}

std::string ScannedFrame::md5() const {
    return md5Of(*m_data->frame);
}

std::size_t ScannedFrame::bytes() const {
    return bytesHeldBy(*m_data->frame);
}

VideoIndex scanVideo(const std::filesystem::path& file,
                     const std::function<void(ScannedFrame)>& visit, const Task& task) {
    Decoder decoder(file);
    const Orientation orientation = decoder.orientation();
    std::shared_ptr<const ScannedFrame::Data> first;
    std::vector<FrameStamp> stamps;
    double reported = 0;
    while (FramePtr frame = decoder.next(task)) {
        stamps.push_back({frame->pts, frame->best_effort_timestamp, decoder.canBeginAt(*frame)});
        const auto data =
            std::make_shared<ScannedFrame::Data>(ScannedFrame::Data{std::move(frame), orientation});
        if (!first) {
            first = data;
        }
        visit(ScannedFrame(data));
        if (decoder.demuxer().progress() >= reported + progressStep) {
            reported = decoder.demuxer().progress();
            task.report(reported);
        }
    }
    if (!first) {
        throw Error({.file = file,
                     .cause = "No frame of the video can be decoded.",
                     .remedy = "Copy or record it again."});
    }
    VideoIndex index = buildIndex(decoder, *first->frame, stamps);
    index.verified = true;
    task.report(1);
    return index;
}

} // namespace framelens::media
