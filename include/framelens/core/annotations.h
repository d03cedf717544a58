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

    bool operator==(const Choices&) const = default;
};

/// A named range of the session. An excluded one is left out of every figure but its own.
struct Marker {
    TimeRange range;
    std::string name;
    bool excluded = false;

    auto operator<=>(const Marker&) const = default;
};

/// A timed stretch of the video. It keeps its own times, so it outlives the video file.
struct Scene {
    FrameNumber startFrame = 0;
    FrameNumber endFrame = 0;
    std::string name; ///< Unique in its session.
    Nanos startTime{};
    Nanos endTime{};

    Nanos responseTime() const { return endTime - startTime; }

    auto operator<=>(const Scene&) const = default;
};

struct Annotations {
    Labels labels;
    Choices choices;
    std::vector<Marker> markers; ///< Sorted.
    std::vector<Scene> scenes;   ///< Sorted.
    Nanos videoOffset{};         ///< The session time of the video's frame 0.

    /// Puts tags, markers and scenes in the order that their comments promise.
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
