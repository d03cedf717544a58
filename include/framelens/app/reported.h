#pragma once

#include "framelens/core/session.h"
#include "framelens/metrics/quantity.h"

#include <span>

// Launches and benchmark iterations as other tools timed them.
namespace framelens::app {

/// One quantity over the runs of one name. Runs of different names are never pooled.
struct ReportedFigure {
    std::string name;
    metrics::Quantity quantity;
    std::vector<double> values; ///< In the order of the runs; at least one.
    double median = 0;
    double lowest = 0;
    double highest = 0;
};

/// Names in the order of their first run; within each, launch times first.
std::vector<ReportedFigure> reportedFigures(std::span<const ReportedRun> runs);

/// What the library's list knows of reported runs.
struct ReportedSummary {
    std::size_t runs = 0;
    /// The median launch time by name. Of several sessions, the median of theirs.
    std::map<std::string, double> launchMillis;
};

void addReportedSummary(SummaryMetrics& metrics, std::span<const ReportedRun> runs);
ReportedSummary reportedSummaryOf(std::span<const SessionSummary* const> sessions);
ReportedSummary reportedSummaryOf(const SessionSummary& session);

/// "378 ms" if the runs are launches of one name, else "6 timings"; empty without any.
std::string reportedText(const ReportedSummary& summary);

/// Why a session without a capture has no frame rate, as a sentence.
std::string_view whyNoFrames(const Session& session);

} // namespace framelens::app
