#include "framelens/media/retiming.h"

#include "src/media/demuxer.h"

#include <algorithm>

namespace framelens::media {
namespace {

struct OutputCloser {
    void operator()(AVFormatContext* format) const {
        avio_closep(&format->pb);
        avformat_free_context(format);
    }
};

/// Squeezes the stamps from `from` to `next` into those from `to` on, which keeps their order.
struct Squeeze {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::int64_t next = 0;

    std::int64_t operator()(std::int64_t stamp) const {
        if (stamp < from || stamp >= next) {
            return stamp;
        }
        return to + av_rescale_rnd(stamp - from, next - to, next - from, AV_ROUND_DOWN);
    }
};

Squeeze squeezeFor(const VideoIndex& index, Nanos time, AVRational unit) {
    constexpr AVRational nanosecond{1, 1'000'000'000};
    const FrameNumber frame = index.frameAt(time);
    const std::int64_t from = index.stamps.at(frame);
    const std::int64_t next = index.stamps.at(frame + 1);
    const std::int64_t wanted = index.stamps.front() + av_rescale_q(time.count(), nanosecond, unit);
    return {from, std::max(from, std::min(wanted, next - 1)), next};
}

} // namespace

void copyWithFrameAt(const std::filesystem::path& file, const VideoIndex& index, Nanos time,
                     const std::filesystem::path& copy) {
    const auto require = [&](int status) {
        if (status < 0) {
            throw Error({.file = copy,
                         .cause = "The video cannot be written.",
                         .remedy = "Check that its folder is writable and has room."});
        }
    };
    Demuxer demuxer(file);
    const AVRational unit = demuxer.stream().time_base;
    AVFormatContext* opened = nullptr;
    require(avformat_alloc_output_context2(&opened, nullptr, "mp4", nullptr));
    const std::unique_ptr<AVFormatContext, OutputCloser> output(opened);
    AVStream& stream = *allocated(avformat_new_stream(opened, nullptr));
    require(avcodec_parameters_copy(stream.codecpar, demuxer.stream().codecpar));
    stream.codecpar->codec_tag = 0; // The muxer chooses its own.
    stream.time_base = unit;
    require(avio_open(&output->pb, ("file:" + copy.string()).c_str(), AVIO_FLAG_WRITE));
    require(avformat_write_header(opened, nullptr));

    const Squeeze squeeze = squeezeFor(index, time, unit);
    const std::int64_t zero = squeeze(index.stamps.front());
    const PacketPtr packet = newPacket();
    while (demuxer.read(*packet)) {
        // A last frame of no length would fall outside the file's edit list.
        packet->duration = std::max<std::int64_t>(1, squeeze(packet->pts + packet->duration) -
                                                         squeeze(packet->pts));
        packet->pts = squeeze(packet->pts) - zero;
        packet->dts = squeeze(packet->dts) - zero;
        packet->stream_index = stream.index;
        av_packet_rescale_ts(packet.get(), unit, stream.time_base);
        require(av_write_frame(opened, packet.get()));
    }
    require(av_write_trailer(opened));
    require(avio_closep(&output->pb));
}

} // namespace framelens::media
