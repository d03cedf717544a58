#pragma once

#include "framelens/app/reported.h"
#include "framelens/report/document.h"
#include "framelens/report/json.h"

// Reported runs, worded once for the command line, the reports and the window.
namespace framelens::report {

/// A row for each figure. The name stands in the first of its rows only.
Table reportedTable(std::span<const app::ReportedFigure> figures);

/// For the launch times, or failing those the first figures; few enough for one row.
Cards reportedCards(std::span<const app::ReportedFigure> figures);

Json reportedJson(std::span<const ReportedRun> runs);
Json reportedJson(const app::ReportedSummary& summary);

} // namespace framelens::report
