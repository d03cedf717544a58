#pragma once

#include "framelens/app/compare.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Small pieces of text that several formats share.
namespace framelens::report {

/// "session", "marker" or "scene".
std::string_view kindName(app::Subject::Kind kind);

/// The baseline, then each candidate.
std::vector<const app::Side*> sidesOf(std::span<const app::Comparison> comparisons);

/// Each once.
std::vector<std::string> warningsOf(std::span<const app::Comparison> comparisons);

/// "Shop 1.2"; the session's name if it has no app.
std::string titleOf(const Labels& labels);

/// "60 Hz (estimated)", for a `source` that metrics::refreshSourceName() gave.
std::string refreshText(double hz, std::string_view source);

/// "99.2% captured"; empty if nothing was lost.
std::string capturedText(double share);

/// The source, stream, refresh rate and profile of a run.
std::string conditionsText(const SessionRecord& record);

/// "Loading 0:00.0 to 0:20.0; Menu 3:00.0 to 3:10.5". Empty if no marker is excluded.
std::string excludedRangesText(const std::vector<Marker>& markers);

/// The markers and scenes of a run that count for nothing, and why. May be empty.
std::string exclusionsText(const SessionRecord& record);

/// "1.2: 2 missing, 1 excluded"; empty if every run counts.
std::string leftOutText(const app::Row& row, const app::Comparison& comparison);

} // namespace framelens::report
