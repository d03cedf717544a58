#pragma once

#include "framelens/core/session.h"
#include "framelens/core/task.h"
#include "src/importers/faults.h"
#include "src/importers/launches/log_markers.h"
#include "src/importers/text/sample.h"

#include <set>
#include <string>
#include <vector>

namespace framelens::importers {

struct Logcat {
    std::vector<ReportedRun> launches;
    std::vector<MarkerLine> markerLines;
    int failedLaunches = 0;
    std::set<std::string> neverDisplayed; ///< Packages that were started.
};

bool isLogcat(const Sample& sample);

/// Reads any of logcat's text layouts. Finding nothing is no fault.
Logcat readLogcat(Faults& faults, const Task& task);

} // namespace framelens::importers
