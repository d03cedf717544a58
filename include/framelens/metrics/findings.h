#pragma once

#include "framelens/core/task.h"
#include "framelens/metrics/measurement.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What stands out in a session, in plain words. docs/findings.md has the rules.
namespace framelens::metrics {

/// A number that a finding rests on, unrounded.
struct Evidence {
    std::string_view key; ///< In JSON: "cap_fps".
    double value = 0;

    bool operator==(const Evidence&) const = default;
};

struct Finding {
    std::string_view kind; ///< In JSON: "frame_rate_cap".
    bool isProblem = true; ///< Else it may well be meant, as a cap is.
    std::string title;
    std::string detail;  ///< The evidence, in whole sentences.
    TimeRange place;     ///< Where it is seen best.
    std::string counter; ///< The key of the counter involved, if one is.
    std::vector<Evidence> evidence;

    bool operator==(const Finding&) const = default;
};

/// Of the measured range, problems first. The timeline is of one of `capture`'s streams, and
/// `targetFps` is what drops are judged against.
std::vector<Finding> findingsIn(const Timeline& timeline, const Measurement& measurement,
                                const std::shared_ptr<const Capture>& capture,
                                std::optional<double> targetFps = {}, const Task& task = {});

} // namespace framelens::metrics
