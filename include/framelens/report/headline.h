#pragma once

#include "framelens/metrics/measurement.h"
#include "framelens/report/document.h"

#include <array>

// The figures that lead a session, worded once for the window and the reports.
namespace framelens::report {

/// Without a value, a dash, and an explanation that starts with the reason.
Card metricCard(const metrics::MetricValues& values, metrics::Metric metric);

std::array<Card, 5> headlineCards(const metrics::Measurement& measurement);

} // namespace framelens::report
