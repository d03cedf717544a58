#include "src/media/index_builder.h"

#include "framelens/core/text.h"
#include "src/media/container.h"
#include "src/media/conversion.h"
#include "src/media/slow_motion.h"

#include <algorithm>
#include <optional>
#include <span>

namespace framelens::media {
namespace {

using Stamps = std::vector<std::int64_t>;

/// No codec moves a frame further than this between decoding and display.
constexpr std::size_t mostReordering = 16;

/// Each frame of these is painted over the last, whatever its flags say.
constexpr const char* cumulativeContainers = "gif,apng";

bool lacksPts(const FrameStamp& frame) {
    return frame.pts == AV_NOPTS_VALUE;
}

/// The frames' own timestamps, if they rise or were only written in decoding order. That makes
/// them step back all the time; rare steps back are damage, which sorting would spread.
std::optional<Stamps> ownStamps(const std::vector<FrameStamp>& frames) {
    Stamps stamps(frames.size());
    std::ranges::transform(frames, stamps.begin(), &FrameStamp::pts);
    std::size_t stepsBack = 0;
    for (std::size_t frame = 1; frame < stamps.size(); ++frame) {
        stepsBack += stamps[frame] < stamps[frame - 1] ? 1 : 0;
    }
    std::ranges::sort(stamps);
    if ((stepsBack > 0 && stepsBack * mostReordering < stamps.size()) ||
        stamps.front() == AV_NOPTS_VALUE || std::ranges::adjacent_find(stamps) != stamps.end()) {
        return std::nullopt;
    }
    return stamps;
}

/// Whether the clock, having gone back at the first of `frames`, soon reaches `stamp` again.
bool catchesUp(std::span<const FrameStamp> frames, std::int64_t stamp) {
    return std::ranges::any_of(
        frames.first(std::min(frames.size(), mostReordering)),
        [stamp](const FrameStamp& frame) { return frame.estimate >= stamp; });
}

/// Stamps that never go back. A frame without one comes a nominal frame after its predecessor,
/// and so does one at which the clock starts again, as where two recordings were joined.
/// A stray stamp is pulled in between its neighbours and moves no other frame.
Stamps estimatedStamps(std::span<const FrameStamp> frames, const Demuxer& demuxer) {
    const AVRational period = av_inv_q(demuxer.nominalRate());
    const std::int64_t gap =
        std::max<std::int64_t>(1, av_rescale_q(1, period, demuxer.stream().time_base));
    Stamps stamps{frames[0].estimate != AV_NOPTS_VALUE ? frames[0].estimate : 0};
    std::int64_t shift = 0;
    for (frames = frames.subspan(1); !frames.empty(); frames = frames.subspan(1)) {
        const std::int64_t previous = av_sat_sub64(stamps.back(), shift);
        const std::int64_t expected = av_sat_add64(stamps.back(), gap);
        std::int64_t estimate = frames[0].estimate;
        if (estimate == AV_NOPTS_VALUE) {
            stamps.push_back(expected);
            continue;
        }
        if (!catchesUp(frames, previous)) {
            shift = av_sat_sub64(expected, estimate);
        } else if (frames.size() > 1 && frames[1].estimate > previous) {
            estimate = std::min(estimate, frames[1].estimate);
        }
        stamps.push_back(std::max(av_sat_add64(estimate, shift), stamps.back()));
    }
    return stamps;
}

std::vector<Nanos> timesOf(const Stamps& stamps, const Demuxer& demuxer) {
    constexpr AVRational nanosecond{1, 1'000'000'000};
    constexpr Nanos longest = std::chrono::days(365);
    std::vector<Nanos> times;
    times.reserve(stamps.size());
    for (const std::int64_t stamp : stamps) {
        times.emplace_back(av_rescale_q(av_sat_sub64(stamp, stamps.front()),
                                        demuxer.stream().time_base, nanosecond));
        if (times.back() < Nanos{} || times.back() > longest) {
            throw Error({.file = demuxer.file(),
                         .cause = "The video's timestamps are damaged: they span over a year.",
                         .remedy = "Copy or record it again."});
        }
    }
    return times;
}

std::string timingWarning(const std::vector<FrameStamp>& frames, const Demuxer& demuxer) {
    if (isBareStream(demuxer.container())) {
        return "This bare stream stores no frame times, so they assume a steady " +
               numberText(av_q2d(demuxer.nominalRate()), 2) +
               " frames a second. Record to MP4 or MKV for true times.";
    }
    if (std::ranges::any_of(frames, lacksPts)) {
        return "Some frames have no display time, so their times are estimated and frames are "
               "counted from the start, which makes stepping back slower.";
    }
    return "The video's timestamps repeat or go backwards, so frames are counted from the start "
           "and times may be wrong. Record it again before trusting a response time.";
}

} // namespace

bool stampsIdentifyFrames(const std::vector<FrameStamp>& frames) {
    return std::ranges::none_of(frames, lacksPts) &&
           std::ranges::adjacent_find(frames, std::greater_equal{}, &FrameStamp::pts) ==
               frames.end();
}

VideoIndex buildIndex(const Decoder& decoder, const AVFrame& first,
                      const std::vector<FrameStamp>& frames) {
    const Demuxer& demuxer = decoder.demuxer();
    VideoIndex index{.size = uprightSize(first, decoder.orientation()),
                     .quarterTurns = decoder.orientation().quarterTurns(),
                     .codec = avcodec_get_name(demuxer.stream().codecpar->codec_id)};
    std::optional<Stamps> stamps = ownStamps(frames);
    index.stamps = stamps ? std::move(*stamps) : estimatedStamps(frames, demuxer);
    index.times = timesOf(index.stamps, demuxer);

    if (!stampsIdentifyFrames(frames) || isBareStream(demuxer.container())) {
        index.warnings.push_back(timingWarning(frames, demuxer));
    } else if (!isOneOf(demuxer.container(), cumulativeContainers)) {
        for (FrameNumber frame = 0; frame < index.frameCount(); ++frame) {
            if (frames[frame].key) {
                index.keyframes.push_back(frame);
            }
        }
    }
    if (decoder.damaged()) {
        index.warnings.push_back("The video is damaged or cut short. " +
                                 countText(frames.size(), "frame") +
                                 " could be decoded; others may be missing, and some may show "
                                 "faults.");
    }
    noteSlowMotion(demuxer, index);
    return index;
}

} // namespace framelens::media
