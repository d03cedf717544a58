#pragma once

#include "framelens/core/capture.h"
#include "framelens/core/video.h"

#include <optional>
#include <string>
#include <vector>

// Everything about a session that the user can change.
namespace framelens {

struct Labels {
    std::string name;
    std::string app;
    std::string version;
    std::string device;
    std::string scenario;
    std::vector<std::string> tags; ///< Sorted, without repeats.

    bool operator==(const Labels&) const = default;
};

/// How the frames are measured. What is not set follows the capture.
struct Choices {
    std::optional<std::string> stream; ///< A Stream's whole name.
    std::optional<Profile> profile;
    std::optional<double> refreshHz;
    std::optional<double> targetFps; ///< What drops fall short of; else the usual rate.

    bool operator==(const Choices&) const = default;
};

/// A named range of the session. An excluded one is left out of every figure but its own.
struct Marker {
    TimeRange range;
    std::string name;
    bool excluded = false;

    auto operator<=>(const Marker&) const = default;
};

enum class SceneStatus {
    Confirmed, ///< A person picked or accepted it. No analysis changes it.
    Proposed,
    Excluded, ///< A person set it aside: kept, but in no statistic. No analysis changes it.
};

/// "confirmed", "proposed" or "excluded".
std::string_view sceneStatusName(SceneStatus status);
std::optional<SceneStatus> sceneStatusNamed(std::string_view name);

/// A proposal at or above this confidence needs no reason.
inline constexpr double highConfidence = 0.7;

/// A timed stretch of the video. It keeps its own times, so it outlives the video file.
struct Scene {
    FrameNumber startFrame = 0;
    FrameNumber endFrame = 0;
    std::string name;  ///< Unique in its session; see runName().
    Nanos startTime{}; ///< In the video's own time, like `endTime` and `resolution`.
    Nanos endTime{};
    /// The longer of the gaps before the two frames: each event happened somewhere in its gap.
    Nanos resolution{};
    double timeScale = 1; ///< Real time over video time; under 1 for slow motion.
    std::optional<FrameNumber> firstChangeFrame;
    SceneStatus status = SceneStatus::Confirmed;
    double confidence = 1; ///< Of a proposal, from 0 to 1.
    std::string reason;    ///< Why the confidence is low, or why the scene is excluded.

    /// In real time.
    Nanos responseTime() const { return real(endTime - startTime); }
    Nanos real(Nanos videoTime) const { return fromSeconds(toSeconds(videoTime) * timeScale); }
    /// Whether it is a proposal too doubtful to count until someone accepts it.
    bool needsCheck() const {
        return status == SceneStatus::Proposed && confidence < highConfidence;
    }

    auto operator<=>(const Scene&) const = default;
};

/// A scene's repeats in one recording are named "Launch", "Launch #2", "Launch #3"; runs count
/// from 1. The base name is what they, and the runs in other recordings, have in common.
std::string runName(std::string_view baseName, int run);
std::string_view baseNameOf(std::string_view name);

enum class DropVerdict { None, Bug, Expected, Unsure };

/// "none", "bug", "expected" or "unsure".
std::string_view dropVerdictName(DropVerdict verdict);
std::optional<DropVerdict> dropVerdictNamed(std::string_view name);

/// What a person made of a drop. It is tied to a time, since settings change what a drop is.
struct DropReview {
    TimeRange range;
    DropVerdict verdict = DropVerdict::None;
    std::string note;

    auto operator<=>(const DropReview&) const = default;
};

/// Where a video's offset came from, and so how far it can be trusted.
enum class VideoAlignment { Assumed, Stated, DeviceClock, ByEye };

/// "assumed", "stated", "device clock" or "by eye".
std::string_view videoAlignmentName(VideoAlignment alignment);
std::optional<VideoAlignment> videoAlignmentNamed(std::string_view name);

struct Annotations {
    Labels labels;
    Choices choices;
    std::vector<Marker> markers; ///< Sorted.
    std::vector<Scene> scenes;   ///< Sorted.
    Nanos videoOffset{};         ///< The session time of the video's frame 0.
    std::vector<Area> areas;     ///< Sorted.
    /// Frames filmed in a real second, if the user says so; it overrides the video's own tag.
    std::optional<double> captureHz;
    std::string note;              ///< Free text about the whole session.
    std::vector<DropReview> drops; ///< Sorted.
    VideoAlignment videoAlignment = VideoAlignment::Assumed;

    /// Puts the lists in the order that their comments promise.
    void normalise();

    bool operator==(const Annotations&) const = default;
};

/// Where the user left a session. Remembered, but not an edit that can be undone.
struct ViewState {
    std::string pane; ///< Empty until the session has been opened.
    std::optional<TimeRange> visible;
    std::optional<TimeRange> selection;
    Nanos cursor{};
    FrameNumber frame = 0;
    int quarterTurns = 0; ///< Clockwise turns that the user gave the pictures.
    DedupSettings dedup;

    bool operator==(const ViewState&) const = default;
};

} // namespace framelens
