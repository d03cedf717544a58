#include "framelens/media/video_file.h"

#include "framelens/media/video_scan.h"
#include "src/media/container.h"
#include "src/media/index_builder.h"

#include <algorithm>
#include <optional>

namespace framelens::media {
namespace {

/// Enough to reach past the first reordered frames.
constexpr std::size_t framesToTry = 8;

/// The visible packets in presentation order; none if they do not tell which frames there are.
std::vector<FrameStamp> listPackets(const std::filesystem::path& file, const Task& task) {
    Demuxer demuxer(file);
    const PacketPtr packet = newPacket();
    std::vector<FrameStamp> frames;
    std::int64_t lastDts = AV_NOPTS_VALUE;
    while (demuxer.read(*packet)) {
        task.checkpoint();
        if ((packet->flags & AV_PKT_FLAG_DISCARD) != 0) {
            continue;
        }
        if (packet->pts == AV_NOPTS_VALUE ||
            (packet->dts != AV_NOPTS_VALUE && packet->dts < lastDts)) {
            return {};
        }
        lastDts = std::max(lastDts, packet->dts);
        frames.push_back({.pts = packet->pts, .key = (packet->flags & AV_PKT_FLAG_KEY) != 0});
    }
    std::ranges::sort(frames, {}, &FrameStamp::pts);
    if (demuxer.damaged() || !stampsIdentifyFrames(frames)) {
        return {};
    }
    return frames;
}

/// Trusts the packets if the first few decode to just the frames that they promise.
std::optional<VideoIndex> indexFromPackets(const std::filesystem::path& file, const Task& task) {
    const std::vector<FrameStamp> frames = listPackets(file, task);
    if (frames.empty()) {
        return std::nullopt;
    }
    Decoder decoder(file);
    FramePtr first;
    for (std::size_t row = 0; row < std::min(frames.size(), framesToTry); ++row) {
        FramePtr frame = decoder.next(task);
        if (!frame || frame->pts != frames[row].pts || decoder.damaged()) {
            return std::nullopt;
        }
        if (!first) {
            first = std::move(frame);
        }
    }
    return buildIndex(decoder, *first, frames);
}

bool isStillGif(Demuxer& demuxer) {
    const PacketPtr packet = newPacket();
    return isOneOf(demuxer.container(), "gif") && !(demuxer.read(*packet) && demuxer.read(*packet));
}

} // namespace

bool isVideo(const std::filesystem::path& file) {
    try {
        Demuxer demuxer(file);
        return !isStillGif(demuxer);
    } catch (const NotAVideo&) {
        return false;
    } catch (const Error&) {
        return true;
    }
}

VideoIndex indexVideo(const std::filesystem::path& file, const Task& task) {
    if (std::optional<VideoIndex> index = indexFromPackets(file, task)) {
        task.report(1);
        return std::move(*index);
    }
    return scanVideo(file, [](const ScannedFrame&) {}, task);
}

} // namespace framelens::media
