#pragma once

#include "framelens/app/compare.h"

namespace framelens::app {

/// The sides' reported quantities that are not among metrics::quantities().
std::vector<metrics::Quantity> otherReportedQuantities(const Side& baseline, const Side& candidate);

/// Each launch or iteration is a run, as each repeat of a scene is.
void addReportedRuns(Runs& runs, std::size_t member, const SessionRecord& record,
                     const std::string& name, const metrics::Quantity& quantity);

} // namespace framelens::app
