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

/// A session without its frames and pictures.
struct SessionRecord {
    SessionId id{};          ///< 0 for one that is read from a file and not stored.
    std::string fingerprint; ///< Equal for equal content.
    Origin origin;
    Annotations annotations;
    Figures figures;
    bool hasCapture = false;
    bool hasVideo = false;

    bool operator==(const SessionRecord&) const = default;
};

} // namespace framelens
