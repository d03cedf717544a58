#pragma once

#include "framelens/core/task.h"
#include "framelens/metrics/measurement.h"

#include <optional>
#include <string_view>
#include <vector>

// The same frames under other tools' published definitions.
namespace framelens::metrics {

/// How well a definition is known.
enum class Basis {
    Published,   ///< In its maker's source or documentation.
    Inferred,    ///< Worked out from the tool's own logs and summaries.
    SecondHand,  ///< Described only by others.
    Unpublished, ///< No formula is known, so there is never a value.
    General,     ///< No one tool's.
};

/// "published", "inferred", "second-hand", "unpublished" or "general".
std::string_view basisName(Basis basis);

struct Definition {
    std::string_view key; ///< In JSON: "capframex_p1_fps".
    std::string_view tool;
    std::string_view name; ///< The tool's own.
    std::string_view unit; ///< Empty for a count.
    int decimals = 0;
    std::optional<Metric> answersTo; ///< The figure of FrameLens that it is held against.
    std::string_view formula;
    Basis basis = Basis::Published;
    std::string_view note;
};

struct ToolFigure {
    std::string_view topic; ///< What is measured: "1% low".
    Definition definition;
    std::optional<double> value;
    std::string_view whyMissing; ///< A whole sentence; empty when there is a value.
};

struct OtherTools {
    TimeRange range; ///< What was asked for, clipped to the stream.
    MetricValues own;
    std::vector<ToolFigure> figures; ///< Those of one topic are neighbours.
};

inline constexpr std::string_view otherToolsTreatment =
    "Every formula is applied to the frames that FrameLens measures, dropped ones included. Lost "
    "and excluded time is left out, and rules that compare neighbours start afresh after it. None "
    "of these definitions sets idle time aside, so a pause counts as one long frame. A tool that "
    "made its own capture also saw other frames.";

/// Of the frames that end in `range`.
OtherTools measureAsOtherTools(const Timeline& timeline, TimeRange range, const Task& task = {});

} // namespace framelens::metrics
