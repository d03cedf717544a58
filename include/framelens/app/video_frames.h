#pragma once

#include "framelens/app/review.h"

#include <span>

// A recording without a frame log is measured by the moments at which its picture changes.
namespace framelens::app {

inline constexpr Profile videoProfile = Profile::App;

/// False where most frames are stamped in bursts, which says nothing of when they were shown.
bool hasUsableTimes(const VideoIndex& index);

/// Whether the session has no frame log, but a video whose picture is known to change.
bool framesAreFromVideo(const Session& session);
bool framesAreFromVideo(const SessionRecord& record);

/// Whether a review of it has a timeline.
inline bool hasFrames(const Session& session) {
    return session.capture || framesAreFromVideo(session);
}

/// The frame log, else a capture of one stream made from the video. Null unless hasFrames().
std::shared_ptr<const Capture> framesOf(const Session& session);

/// Holds the session's counters, wherever they are kept, and perhaps no stream. Never null.
std::shared_ptr<const Capture> countersOf(const Session& session);

/// Between a video's own times and its session's.
struct VideoClock {
    Nanos offset{};
    double scale = 1; ///< Under 1 for slow motion, whose frames are measured in real time.

    Nanos toSession(Nanos videoTime) const;
    Nanos toVideo(Nanos sessionTime) const;
};

/// The session must have a video.
VideoClock videoClockOf(const Session& session);

/// Frames in a real second of the recording, while it records any. The session must have a video.
std::optional<double> recordingRate(const Session& session);

/// "from video, at most 60 FPS".
std::string fromVideoText(const Session& session);

/// The same as a sentence.
std::string fromVideoNote(const Session& session);

/// The key of the share of a video's frames that could be either a change or noise. It is kept
/// among a session's figures, and is no metric.
inline constexpr std::string_view doubtfulFramesKey = "video_doubtful_share";
/// From this share on the figures come with a warning.
inline constexpr double unclearVideoShare = 0.25;

/// What a reader must know of figures from this session's video, the gravest first.
std::vector<std::string> fromVideoWarnings(const Session& session);

/// Whether these are the figures of a picture that hardly ever rests, as in a game.
bool movesThroughout(const SummaryMetrics& figures);

/// Whether a recording with these scenes and figures is there for its response times, to which its
/// frame rate then gives way.
bool isTimedRecording(std::span<const Scene> scenes, const SummaryMetrics& figures);

/// Whether it is such a recording, and nobody has chosen a profile or a target for its frames.
bool isTimedAlone(const Session& session, const Review& review);

} // namespace framelens::app
