#pragma once

#include "framelens/core/session.h"

#include <map>
#include <span>

// Which of the library's sessions stand on each side of a comparison.
namespace framelens::ui {

/// What the runs of one test have in common.
struct RunGroup {
    std::string app;
    std::string version;
    std::string device;
    std::string scenario;

    auto operator<=>(const RunGroup&) const = default;
};

/// None without a version or a scenario: nothing then says that two sessions are runs of one test.
std::optional<RunGroup> runGroupOf(const Labels& labels);

struct SideChoice {
    std::vector<SessionId> sessions; ///< Sorted; empty for a side that is still to be chosen.
    std::optional<RunGroup> group;   ///< Given, the side is the whole group, later runs too.

    bool operator==(const SideChoice&) const = default;
};

using Summaries = std::span<const SessionSummary>;

/// Those of `ids` that are in the library. All the runs of a group make that group.
SideChoice sideOf(Summaries library, std::vector<SessionId> ids);

/// The side as the library now stands. A group whose runs were all relabelled is followed.
SideChoice updated(Summaries library, const SideChoice& side);

/// A side for each group among `ids`, or for each session if they are all of one group. The
/// oldest version of the app that was imported first leads, as the baseline.
std::vector<SideChoice> sidesAmong(Summaries library, std::vector<SessionId> ids);

/// By app, the version that its others are compared with.
using PinnedVersions = std::map<std::string, std::string>;

/// The session's group after the previous version of its app, device and scenario, or before the
/// next if it is the oldest. With no other version the baseline is empty. A pinned version with
/// runs on that device and in that scenario takes the previous one's place, and itself meets the
/// newest.
std::vector<SideChoice> neighbouringVersions(Summaries library, SessionId id,
                                             const PinnedVersions& pins = {});

/// The app and version of all the side's sessions; none if they differ or have no version.
std::optional<std::pair<std::string, std::string>> versionOf(Summaries library,
                                                             const SideChoice& side);

} // namespace framelens::ui
