#include "framelens/app/video_sync.h"

#include "framelens/importers/device_clock.h"

#include <fmt/core.h>

namespace framelens::app {
namespace {

/// An edit, or the phone's sleeping in mid-recording, leaves no one offset that fits every frame.
bool timesFit(const VideoIndex& index, std::span<const Nanos> deviceTimes) {
    constexpr Nanos tolerance = std::chrono::milliseconds(2);
    return std::ranges::equal(index.times, deviceTimes, [&](Nanos own, Nanos device) {
        return abs(device - deviceTimes.front() - own) <= tolerance;
    });
}

} // namespace

Nanos usualFrameStep(const VideoIndex& index) {
    std::vector<Nanos> steps;
    for (std::size_t i = 1; i < index.times.size(); ++i) {
        steps.push_back(index.times[i] - index.times[i - 1]);
    }
    const auto middle = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, middle);
    return steps.empty() ? Nanos{} : *middle;
}

void alignByDeviceTimes(Session& session, std::span<const Nanos> deviceTimes) {
    if (deviceTimes.empty() || !session.capture || !session.video ||
        session.annotations.videoAlignment != VideoAlignment::Assumed) {
        return;
    }
    const auto giveUp = [&](std::string_view why) {
        session.origin.warnings.push_back(
            fmt::format("The video's device times were not used: {}.", why));
    };
    const std::optional<Nanos> origin = importers::bootTimeAtOrigin(session);
    if (!origin) {
        if (importers::isOnMonotonicClock(session)) {
            giveUp("they count the phone's sleep, the frame log's do not, and the log gives no "
                   "one figure for it, as dumps do in \"Uptime: … Realtime: …\" lines");
        }
        return;
    }
    const TimeRange filmed{deviceTimes.front() - *origin, deviceTimes.back() - *origin};
    const auto wasFilmed = [&](const Stream& stream) { return stream.span().overlaps(filmed); };
    if (!timesFit(session.video->index, deviceTimes)) {
        giveUp("they do not match its frames, as after an edit");
    } else if (std::ranges::none_of(session.capture->streams, wasFilmed)) {
        giveUp("by them it was not recorded during this frame log");
    } else {
        session.annotations.videoOffset = filmed.start;
        session.annotations.videoAlignment = VideoAlignment::DeviceClock;
    }
}

std::string alignmentText(VideoAlignment alignment) {
    switch (alignment) {
    case VideoAlignment::Stated:
        return "placed as stated";
    case VideoAlignment::DeviceClock:
        return "on the phone's clock";
    case VideoAlignment::ByEye:
        return "lined up by eye";
    case VideoAlignment::Assumed:
        break;
    }
    return "not lined up";
}

std::string videoPlacementText(const Session& session) {
    if (!session.video || !session.capture) {
        return {};
    }
    return fmt::format("At {:.3f} s, {}", toSeconds(session.annotations.videoOffset),
                       alignmentText(session.annotations.videoAlignment));
}

} // namespace framelens::app
