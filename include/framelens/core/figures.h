#pragma once

#include "framelens/core/session.h"

#include <optional>
#include <string>
#include <vector>

// What the library keeps ready of each session, so that comparing never has to load frames.
namespace framelens {

/// How a capture was measured. Figures made under different conditions may not compare.
struct Conditions {
    std::string stream;
    Profile profile = Profile::Game;
    double refreshHz = 60;
    std::string refreshSource; ///< "user", "capture" or "estimate".
    double capturedShare = 1;  ///< From 0 to 1: what is not lost.

    bool operator==(const Conditions&) const = default;
};

struct MarkerFigures {
    Marker marker;
    SummaryMetrics metrics;

    bool operator==(const MarkerFigures&) const = default;
};

/// All that follows from measuring a session under its annotations.
struct Figures {
    SummaryMetrics metrics;
    std::optional<Conditions> conditions; ///< None without a capture.
    std::vector<MarkerFigures> markers;   ///< Every marker, in order, excluded ones too.

    bool operator==(const Figures&) const = default;
};

/// How complete the picture is from a moment on.
struct ProgressStep {
    Nanos time{}; ///< Real time since the load's start.
    int percent = 0;
    FrameNumber frame = 0;

    bool operator==(const ProgressStep&) const = default;
};

/// The load metrics between two frames of the video or, without one, two screenshots.
struct SceneLoad {
    FrameNumber startFrame = 0;
    FrameNumber endFrame = 0;
    /// Stands for all else that the figures depend on, so that outdated ones can be told.
    std::string basis;
    SummaryMetrics metrics;
    SummaryMetrics resolutions;         ///< By the metrics' keys, in ms.
    std::vector<ProgressStep> progress; ///< From time 0 to the end.
    std::vector<std::string> warnings;

    bool operator==(const SceneLoad&) const = default;
};

/// A session without its frames and pictures.
struct SessionRecord {
    SessionId id{};          ///< 0 for one that is read from a file and not stored.
    std::string fingerprint; ///< Equal for equal content.
    Origin origin;
    Annotations annotations;
    Figures figures;
    bool hasCapture = false;
    bool hasVideo = false;
    int screenshots = 0;
    std::vector<SceneLoad> loads; ///< As they were saved, so some may be outdated.

    bool operator==(const SessionRecord&) const = default;
};

} // namespace framelens
