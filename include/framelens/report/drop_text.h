#pragma once

#include "framelens/app/drops.h"
#include "framelens/report/json.h"

#include <optional>
#include <string>
#include <vector>

// Drops, worded once for the window, the command line and the reports.
namespace framelens::report {

/// "3:12 – 3:41"; for a drop of under two seconds, its worst moment: "3:25.417".
std::string dropTimeText(const metrics::Episode& episode);

/// "242 ms" or "6.9 s".
std::string spanText(Nanos length);

/// "83 ms", "16.7 ms"; empty for a sampled stream.
std::string worstFrameText(const metrics::Episode& episode);

/// "59" or "23.5".
std::string fpsText(double fps);

/// "app missed its deadline (3 frames), frame dropped"; empty if there are none.
std::string causesText(const std::vector<metrics::JankCause>& causes);

/// "a usual 16.7 ms frame". As a rate it would be taken for the median FPS, which can differ.
std::string usualFrameText(double fps);

/// "a usual 16.7 ms frame" or "a target of 90 FPS"; empty if nothing is drawn.
std::string yardstickText(const metrics::Episodes& episodes);

/// "4 drops, 7.7 s lost against a usual 16.7 ms frame" or "No drops against a target of 30 FPS".
std::string dropsLine(const metrics::Episodes& episodes, const std::vector<app::Drop>& drops);

/// "Bug", "Expected" or "Unsure"; empty for none.
std::string verdictText(DropVerdict verdict);

/// Adds the keys of the drops in the reviewed range to a session's object.
void addDropsJson(Json& json, const Session& session, const app::Review& review);

struct BugReport {
    std::string title;
    std::vector<Fact> facts; ///< Each has a value.

    std::string text() const;
    /// A fragment. `png` is shown above the facts.
    std::string html(const Bytes& png) const;
};

/// About a drop if there is one, else about `range`. The review must have a timeline.
BugReport bugReport(const Session& session, const app::Review& review,
                    const std::optional<app::Drop>& drop, TimeRange range);

} // namespace framelens::report
