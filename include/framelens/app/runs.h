#pragma once

#include "framelens/core/session.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A run is one timing of a scene. The runs of a scene are those with its base name in the
// recordings of one app, version, device and scenario.
namespace framelens::app {

/// The recordings of the same app, device and scenario, in any version, by version and name:
/// where "find this scene in all runs" looks.
std::vector<SessionId> batchOf(std::span<const SessionSummary> sessions, const Labels& labels);

struct Run {
    SessionId session{};
    std::string version;
    std::string sessionName;
    std::optional<Scene> scene; ///< None for a recording in which the scene is still missing.
};

/// The runs in every version of the batch: by version, then recording, then time.
std::vector<Run> runsOf(std::span<const SessionSummary> sessions, const Labels& labels,
                        std::string_view baseName);

/// Missing scenes first, then proposals from the least certain, then what a person has decided.
void sortForReview(std::vector<Run>& runs);

/// Over confirmed runs and confident proposals, in real time. A doubtful one, such as a launch that
/// never finished, would make a version look quicker than it is.
struct RunStatistics {
    std::string version;
    int count = 0;
    int confirmed = 0; ///< Of `count`.
    int excluded = 0;  ///< Beside `count`, like the two below.
    int missing = 0;
    int doubtful = 0;
    std::optional<Nanos> median;
    std::optional<Nanos> p90; ///< Nearest rank.
    std::optional<Nanos> fastest;
    std::optional<Nanos> slowest;
};

/// One for each version, in natural order; versions are never pooled.
std::vector<RunStatistics> statisticsOf(std::span<const Run> runs);

} // namespace framelens::app
