#include "framelens/app/video_frames.h"

#include "framelens/app/scenes.h"
#include "framelens/core/scene_timing.h"
#include "framelens/core/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace framelens::app {
namespace {

using namespace std::chrono_literals;

/// No display shows a picture for less. Such frames reached the recorder in one burst.
constexpr Nanos briefest = 1ms;

/// Whether nearly all frames are evenly spaced, as far as timestamps in whole ms can be.
bool hasConstantRate(const VideoIndex& index, double rate) {
    const Nanos period = fromSeconds(1 / rate);
    std::size_t even = 0;
    for (std::size_t i = 1; i < index.times.size(); ++i) {
        even += abs(index.times[i] - index.times[i - 1] - period) <= 1ms ? 1 : 0;
    }
    return 20 * even >= 19 * (index.times.size() - 1);
}

/// A recorder with a clock of its own shows changes only at its ticks. Unless it is faster than a
/// display, those are what a frame can miss.
std::vector<RefreshChange> refreshOf(const VideoIndex& index, VideoClock clock) {
    constexpr double fastest = 60.5;
    const std::optional<double> stored = storedRate(index);
    if (!stored || *stored / clock.scale > fastest || !hasConstantRate(index, *stored)) {
        return {};
    }
    const double hz = std::max(std::round(100 * *stored / clock.scale) / 100, minRefreshHz);
    return {{clock.offset, fromSeconds(1 / hz)}};
}

Stream streamOf(const VideoIndex& index, VideoClock clock) {
    Stream stream{.name = "Video", .refresh = refreshOf(index, clock)};
    Nanos shown = clock.offset;
    const auto endFrame = [&](Nanos time) {
        stream.ends.push_back(time);
        stream.frameTimes.push_back(time - std::exchange(shown, time));
    };
    for (const FrameNumber frame : std::span(index.changes->newPictures).subspan(1)) {
        if (const Nanos time = clock.toSession(index.times.at(frame)); time - shown >= briefest) {
            endFrame(time);
        }
    }
    // A freeze that outlasts the recording must not vanish.
    if (const Nanos end = clock.toSession(index.times.back());
        end - shown > 250ms || stream.ends.empty()) {
        endFrame(end);
    }
    return stream;
}

} // namespace

bool hasUsableTimes(const VideoIndex& index) {
    const std::optional<double> rate = storedRate(index);
    return rate && *rate * toSeconds(briefest) <= 1;
}

bool framesAreFromVideo(const Session& session) {
    if (session.capture || !session.video) {
        return false;
    }
    const VideoIndex& index = session.video->index;
    return index.changes && index.changes->newPictures.size() > 1 && hasUsableTimes(index);
}

bool framesAreFromVideo(const SessionRecord& record) {
    return record.hasVideo && !record.hasCapture && record.figures.conditions;
}

std::shared_ptr<const Capture> framesOf(const Session& session) {
    if (!framesAreFromVideo(session)) {
        return session.capture;
    }
    return std::make_shared<const Capture>(
        Capture{.streams = {streamOf(session.video->index, videoClockOf(session))},
                .defaultProfile = videoProfile});
}

std::shared_ptr<const Capture> countersOf(const Session& session) {
    if (session.capture) {
        return session.capture;
    }
    return std::make_shared<const Capture>(
        session.activity ? Capture{.counters = session.activity->counters} : Capture{});
}

Nanos VideoClock::toSession(Nanos videoTime) const {
    return offset + Nanos(std::llround(static_cast<double>(videoTime.count()) * scale));
}

Nanos VideoClock::toVideo(Nanos sessionTime) const {
    // Late by the rounding of toSession(), so that a frame's own moment finds that frame.
    const double slack = scale == 1 ? 0 : 1;
    return Nanos(
        std::llround((static_cast<double>((sessionTime - offset).count()) + slack) / scale));
}

VideoClock videoClockOf(const Session& session) {
    const Annotations& annotations = session.annotations;
    return {annotations.videoOffset,
            session.capture ? 1 : timeScaleOf(session.video->index, annotations.captureHz)};
}

std::optional<double> recordingRate(const Session& session) {
    const VideoIndex& index = session.video->index;
    const std::optional<double> stored = storedRate(index);
    return stored ? std::optional(*stored / timeScaleOf(index, session.annotations.captureHz))
                  : std::nullopt;
}

std::string fromVideoText(const Session& session) {
    const VideoIndex& index = session.video->index;
    return hasConstantRate(index, storedRate(index).value_or(1))
               ? "from video, at most " + numberText(recordingRate(session).value_or(0)) + " FPS"
               : "from variable-rate video";
}

std::string fromVideoNote(const Session& session) {
    const VideoIndex& index = session.video->index;
    const std::string rate = numberText(recordingRate(session).value_or(0));
    return fmt::format("The frame rate is from video: it counts the changes of the picture, and "
                       "cannot exceed the recording's rate{}.",
                       hasConstantRate(index, storedRate(index).value_or(1))
                           ? " of " + rate + " FPS"
                           : ", which varies and is mostly " + rate + " FPS");
}

std::vector<std::string> fromVideoWarnings(const Session& session) {
    std::vector<std::string> warnings;
    const double doubtful = session.video->index.changes->doubtfulShare;
    if (doubtful >= unclearVideoShare) {
        warnings.push_back(fmt::format(
            "The video does not clearly separate change from encoder noise: {}% of its changes "
            "could be either, so the frame rate may be wrong. Record at a higher bit rate.",
            numberText(100 * doubtful)));
    }
    warnings.push_back(fromVideoNote(session));
    return warnings;
}

bool movesThroughout(const SummaryMetrics& figures) {
    constexpr double leastPercent = 80;
    return summaryValue(figures, metrics::Metric::ActiveShare).value_or(0) >= leastPercent;
}

bool isTimedRecording(std::span<const Scene> scenes, const SummaryMetrics& figures) {
    const bool isGame = movesThroughout(figures);
    return std::ranges::any_of(scenes, [&](const Scene& scene) {
        return scene.status == SceneStatus::Proposed ? scene.confidence >= highConfidence || !isGame
                                                     : scene.status != SceneStatus::Excluded;
    });
}

bool isTimedAlone(const Session& session, const Review& review) {
    constexpr metrics::Metric active = metrics::Metric::ActiveShare;
    const Choices& choices = session.annotations.choices;
    SummaryMetrics figures;
    figures.emplace(metrics::infoOf(active).key, review.whole.values[active].value_or(0));
    return review.timeline && !session.capture && !choices.profile && !choices.targetFps &&
           isTimedRecording(session.annotations.scenes, figures);
}

} // namespace framelens::app
