#pragma once

#include "src/report/sections/documents.h"

// Each adds its section to a session's part, or nothing if the session has nothing for it.
// The list in sessions_document.cpp gives their order.
namespace framelens::report {

struct SessionInput {
    const Reviewed& reviewed;
    const DocumentOptions& options;
    const Task& task;

    const Session& session() const { return reviewed.session; }
    const app::Review& review() const { return reviewed.review; }
};

void addHeadline(Part& part, const SessionInput& input);
void addFindings(Part& part, const SessionInput& input);
void addSmoothness(Part& part, const SessionInput& input);
void addDrops(Part& part, const SessionInput& input);
void addMarkers(Part& part, const SessionInput& input);
void addResources(Part& part, const SessionInput& input);
void addScenes(Part& part, const SessionInput& input);
void addLoads(Part& part, const SessionInput& input);
void addReported(Part& part, const SessionInput& input);
void addLoneScreenshots(Part& part, const SessionInput& input);
void addMetrics(Part& part, const SessionInput& input);
void addSettings(Part& part, const SessionInput& input);
/// Only for a report of one session, since it is long.
void addOtherTools(Part& part, const SessionInput& input);

/// "59.9 fps", "97%"; a dash for no value.
std::string metricText(const metrics::MetricValues& values, metrics::Metric metric);

} // namespace framelens::report
