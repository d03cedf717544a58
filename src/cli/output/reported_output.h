#pragma once

#include "framelens/store/library.h"
#include "src/cli/output/json.h"

#include <span>

namespace framelens::cli {

/// A table under its title; empty without runs.
std::string reportedRunsText(std::string_view title, std::span<const ReportedRun> runs);

/// The reported runs of one version of an app, on one device and in one scenario.
struct ReportedBatch {
    Labels labels;
    std::vector<ReportedRun> runs;
};

/// With `only`, just the runs of that name.
std::vector<ReportedBatch> reportedBatches(const store::Library& library,
                                           std::span<const SessionSummary> sessions,
                                           const std::optional<std::string>& only);

std::string reportedBatchText(const ReportedBatch& batch);
Json reportedBatchJson(const ReportedBatch& batch);

} // namespace framelens::cli
