#pragma once

#include "framelens/core/activity.h"
#include "framelens/core/annotations.h"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace framelens {

/// Names a session in its library. Never reused. Not int64_t, which Qt 6.4 cannot put in a signal.
enum class SessionId : long long {};

/// Metrics by key, without those that the source cannot give.
using SummaryMetrics = std::map<std::string, double, std::less<>>;

/// One launch or iteration as another tool timed it, with no frames behind the figures.
struct ReportedRun {
    std::string name; ///< What was timed. Runs of one name are repeats.
    SummaryMetrics values;

    bool operator==(const ReportedRun&) const = default;
};

/// Where a session came from, and what was noticed on the way in.
struct Origin {
    std::filesystem::path path; ///< Absolute. It need not exist any more.
    std::string format;         ///< An importer's id, or "video".
    std::vector<Fact> facts;
    std::vector<std::string> warnings; ///< Faults that the import recovered from; whole sentences.
    std::vector<ReportedRun> reported;
    int failedRuns = 0; ///< Runs that the file tells of, but that gave no figures.

    bool operator==(const Origin&) const = default;
};

/// At least one of a capture, a video, screenshots and reported runs, with what the user has
/// added. Cheap to copy.
struct Session {
    SessionId id{}; ///< 0 until it is stored.
    Origin origin;
    std::shared_ptr<const Capture> capture; ///< Null without a frame log.
    std::shared_ptr<const Video> video;     ///< Null without one.
    std::vector<Nanos> screenshotTimes;     ///< Never going back.
    Annotations annotations;
    ViewState view;
    std::shared_ptr<const Activity> activity; ///< Null without any.
};

/// Gives the file of one of a session's `screenshotTimes`, from any thread. Throws Error.
using ScreenshotReader = std::function<Bytes(std::size_t index)>;

/// A session read from disk and not yet stored.
struct SessionContent {
    Session session;
    ScreenshotReader screenshot;
};

/// Stored beside summary metrics. Raise it when a definition changes, so that the sessions to
/// measure again can be told from the rest.
inline constexpr int summaryMetricsVersion = 1;

/// A line of the library's list.
struct SessionSummary {
    SessionId id{};
    Labels labels;
    std::string format;
    std::string importedAt; ///< UTC, as 2026-01-31T09:30:00Z.
    Nanos length{};         ///< Of the default stream's span, else of the video.
    bool hasCapture = false;
    bool hasVideo = false;
    SummaryMetrics metrics;
    std::vector<Scene> scenes;

    bool operator==(const SessionSummary&) const = default;
};

} // namespace framelens
